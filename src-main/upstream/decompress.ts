import { promisify } from 'node:util';
import { brotliDecompress, constants, inflateRaw, unzip, type ZlibOptions } from 'node:zlib';
import { codeOf, Fault } from '../base/fault.ts';
import { tooLarge } from './exchange.ts';

export const ACCEPT_ENCODING = 'gzip, br';

/** Undoes `Content-Encoding`. With `isPartial`, data that stops short gives what it has so far. */
export async function decompress(
  bytes: Buffer,
  header: string,
  mostBytes: number,
  isPartial: boolean,
): Promise<Buffer> {
  const codings = header.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (codings.length > 3) throw new Fault('the answer is compressed more than three times over');
  let data = bytes;
  for (const coding of codings.reverse()) {
    if (coding === 'zstd' || coding === 'compress')
      throw new Fault(`the answer is compressed with ${coding}, which was not asked for`);
    // Servers also put words here that name no compression, such as `identity` or `utf-8`.
    if (!/^((x-)?gzip|deflate|br)$/.test(coding)) continue;
    // `deflate` should have a zlib header, and some servers leave it out.
    const decode =
      coding === 'br' ? brotliDecompress : coding === 'deflate' && (data[0]! & 0x0f) !== 8 ? inflateRaw : unzip;
    const flush = coding === 'br' ? constants.BROTLI_OPERATION_FLUSH : constants.Z_SYNC_FLUSH;
    try {
      data = await promisify<Buffer, ZlibOptions, Buffer>(decode)(data, {
        maxOutputLength: mostBytes,
        ...(isPartial && { finishFlush: flush }),
      });
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
        ? tooLarge(mostBytes)
        : new Fault(`the answer's ${coding} data is broken`);
    }
  }
  return data;
}
