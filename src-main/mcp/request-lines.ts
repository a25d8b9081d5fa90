import { Transform } from 'node:stream';

/** How much of each end of a message is kept, to find its id: clients write that before or after the parameters. */
const END_BYTES = 512;
const NEWLINE = 0x0a;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;

function idOf(head: Buffer, tail: Buffer): unknown {
  const before = new RegExp(ID).exec(head.toString().split('"params"')[0]!);
  const after = new RegExp(`${ID}[^{}]*\\}\\s*$`).exec(tail.toString());
  return JSON.parse((before ?? after)?.[1] ?? 'null');
}

/** Passes on each line of at most `mostBytes`. A longer one is dropped as it comes, and `refuse` gets its id. */
export function linesUpTo(mostBytes: number, refuse: (id: unknown) => void): Transform {
  let pieces: Buffer[] = [];
  let size = 0;
  let head: Buffer | undefined;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0, end; start < chunk.length; start = end) {
        end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
        pieces.push(chunk.subarray(start, end));
        if ((size += end - start) > mostBytes) {
          head ??= Buffer.concat(pieces, END_BYTES);
          pieces = [Buffer.concat(pieces.slice(-2)).subarray(-END_BYTES)];
        }
        if (chunk[end - 1] !== NEWLINE) continue;
        if (head) refuse(idOf(head, pieces[0]!));
        else this.push(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces));
        [pieces, size, head] = [[], 0, undefined];
      }
      done();
    },
  });
}
