/** How much of each end of a message is kept, to find its id: clients write that before or after the parameters. */
const END_BYTES = 512;
const NEWLINE = 0x0a;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;

function idOf(head: Buffer, tail: Buffer): unknown {
  const before = new RegExp(ID).exec(head.toString().split('"params"')[0]!);
  const after = new RegExp(`${ID}[^{}]*\\}\\s*$`).exec(tail.toString());
  return JSON.parse((before ?? after)?.[1] ?? 'null');
}

export interface LineReader {
  accept(line: string): void;
  /** For a line past the limit, which is dropped as it comes. */
  refuse(id: unknown): void;
}

/** Gives the function that takes a stream's chunks, and cuts them into lines of at most `mostBytes`. */
export function linesUpTo(mostBytes: number, { accept, refuse }: LineReader): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let size = 0;
  let head: Buffer | undefined;
  return (chunk) => {
    for (let start = 0, end; start < chunk.length; start = end) {
      end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      pieces.push(end - start === chunk.length ? chunk : chunk.subarray(start, end));
      if ((size += end - start) > mostBytes) {
        head ??= Buffer.concat(pieces, END_BYTES);
        pieces = [Buffer.concat(pieces.slice(-2)).subarray(-END_BYTES)];
      }
      if (chunk[end - 1] !== NEWLINE) continue;
      if (head) refuse(idOf(head, pieces[0]!));
      else accept((pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces)).toString());
      pieces = [];
      size = 0;
      head = undefined;
    }
  };
}
