// Pinned at 1.5.1, which ships no types: 1.6 needs a newer Node-API than Node 20 has, and crashes it on load.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
