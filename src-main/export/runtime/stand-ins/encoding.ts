// Stands in for @exodus/bytes, whose tables would be most of the shared module. Node's own decoder has them too.

export function normalizeEncoding(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** A byte order mark says more than a label. */
export function legacyHookDecode(bytes: Buffer, encoding: string): string {
  const start = bytes.toString('hex', 0, 3);
  const marked = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
  const decoder = new TextDecoder(Object.entries(marked).find(([mark]) => start.startsWith(mark))?.[1] ?? encoding);
  // Unless it streams, Node 20 reads windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
