import type { Source } from './open-source.ts';

export function isWebAddress(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

export function sourceAt(location: string): Source {
  return isWebAddress(location) ? { kind: 'url', url: location } : { kind: 'file', path: location };
}
