/** A module with all that it imports, as the text of one JavaScript file. See build/export-runtime.ts. */
declare module '*?bundled' {
  const text: string;
  export default text;
}

declare module '*?raw' {
  const text: string;
  export default text;
}
