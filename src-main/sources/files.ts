import { createReadStream, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { inMiB, LIMITS } from '../base/limits.ts';

export function documentTooLarge(name: string): Fault {
  return new Fault(`${name} is larger than ${inMiB(LIMITS.documentBytes)}, which is the limit.`);
}

/** Also for what has no size to ask for beforehand, such as standard input or a pipe. */
export async function readStream(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > LIMITS.documentBytes) throw documentTooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unreadable(name: string, error: unknown): unknown {
  if (codeOf(error) === undefined) return error;
  return new Fault(
    codeOf(error) === 'ENOENT' ? `${name} does not exist.` : `${name} cannot be read: ${messageOf(error)}`,
  );
}

export async function readDocumentFile(path: string, name: string): Promise<Buffer> {
  try {
    const stat = statSync(path);
    if (stat.isDirectory()) throw new Fault(`${name} is a folder. Name a file in it.`);
    if (stat.size > LIMITS.documentBytes) throw documentTooLarge(name);
    return stat.isFile() ? readFileSync(path) : await readStream(createReadStream(path), name);
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** A document could otherwise put any file of this computer into a tool's schema. Links count as where they lead. */
export async function readWithin(folder: string, path: string): Promise<Buffer> {
  const isOutside = (way: string): boolean => way.split(sep)[0] === '..' || isAbsolute(way);
  const name = relative(folder, path);
  try {
    if (isOutside(name) || isOutside(relative(realpathSync(folder), realpathSync(path)))) {
      throw new Fault(`${name} is outside the document's folder, so it is not read.`);
    }
    if (!statSync(path).isFile()) throw new Fault(`${name} is not a file.`);
  } catch (error) {
    throw unreadable(name, error);
  }
  return readDocumentFile(path, name);
}
