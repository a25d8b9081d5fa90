import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Fault, UsageFault } from '../base/fault.ts';
import { LIMITS } from '../base/limits.ts';
import type { ApiDocument, Outline } from '../openapi/document.ts';
import type { Entry, ReadReferenced } from '../openapi/files.ts';
import { decodeDocument } from '../openapi/parse/parse.ts';
import { outlineDocument } from '../openapi/read-document.ts';
import { looksLikeSecret } from '../secrets/secret.ts';
import type { Downloading } from '../upstream/download.ts';
import { documentTooLarge, readDocumentFile, readWithin } from './files.ts';

export type Source =
  { kind: 'file'; path: string } | { kind: 'url'; url: string } | { kind: 'text'; text: string; name?: string };

export interface OpenOptions {
  /** Fetch references to other origins too. */
  remoteRefs?: boolean;
  /** Let those, and redirects, lead to private addresses. A URL that a person gave may always be one. */
  allowPrivate?: boolean;
  signal?: AbortSignal;
  /** Given each file's text before it is parsed, the main one first. */
  onRead?(url: string, text: string): void;
}

interface Opened extends Entry {
  location?: string;
  /** The origin that a person named. */
  named?: string;
}

/** Text with no place of its own. Its references can name nothing but itself. */
const NOWHERE = 'text://document/';
const MOST_FILES = 20_000;

async function download(url: URL, how: Downloading): Promise<{ bytes: Buffer; url: URL }> {
  return (await import('../upstream/download.ts')).download(url, how);
}

/** Reads a document with all that it refers to, and turns it into tools. Stores nothing. */
export async function openSource(source: Source, options: OpenOptions = {}): Promise<ApiDocument> {
  return (await outlineSource(source, options)).read();
}

export async function outlineSource(source: Source, options: OpenOptions = {}): Promise<Outline> {
  const opened = await open(source, options);
  options.onRead?.(opened.url, opened.text);
  const { location } = opened;
  const outline = await outlineDocument(opened, referenceReader(opened, options));
  return { ...outline, read: (only) => ({ ...outline.read(only), location }) };
}

async function open(source: Source, { allowPrivate = false, signal }: OpenOptions): Promise<Opened> {
  if (source.kind === 'text') {
    const { text, name = 'The text' } = source;
    if (Buffer.byteLength(text) > LIMITS.documentBytes) throw documentTooLarge(name);
    return { text, name, url: NOWHERE };
  }
  if (source.kind === 'file') {
    const [name, location] = [source.path, resolve(source.path)];
    const text = decodeDocument(await readDocumentFile(location, name), name);
    return { text, name, url: pathToFileURL(location).href, location };
  }
  const url = URL.parse(source.url.trim());
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageFault("A document's URL must start with https:// or http://.");
  if (url.username || url.password)
    throw new UsageFault("A document's URL must not hold credentials. Download it, and open the file.");
  url.hash = '';
  const name = url.origin + url.pathname;
  const fetched = await download(url, { allowsPrivate: ({ origin }) => allowPrivate || origin === url.origin, signal });
  fetched.url.hash = '';
  const mayHoldSecret = looksLikeSecret(url.search) || /key|token|secret|sig|auth/i.test(url.search);
  const location = mayHoldSecret ? undefined : url.href;
  return { text: decodeDocument(fetched.bytes, name), name, url: fetched.url.href, location, named: url.origin };
}

function referenceReader(
  opened: Opened,
  { remoteRefs = false, allowPrivate = false, signal, onRead }: OpenOptions,
): ReadReferenced {
  const home = new URL(opened.url);
  const mayVisit = ({ origin }: URL): boolean => remoteRefs || origin === home.origin;
  const allowsPrivate = ({ origin }: URL): boolean => allowPrivate || origin === opened.named;
  let [files, size] = [1, opened.text.length];

  const bytesAt = async (url: URL): Promise<Buffer> => {
    if (/^https?:$/.test(url.protocol)) {
      if (mayVisit(url)) return (await download(url, { allowsPrivate, mayVisit, signal })).bytes;
      throw new Fault('it is remote, and remote references are fetched only when asked for (--remote-refs).');
    }
    if (
      url.protocol === 'file:' &&
      home.protocol === 'file:' &&
      url.host === home.host &&
      !/%2f|%5c|%00/i.test(url.pathname)
    ) {
      return readWithin(dirname(fileURLToPath(home)), fileURLToPath(url));
    }
    throw new Fault(
      url.protocol === 'text:'
        ? 'text that is pasted or piped has no folder. Open the file instead.'
        : 'it names a place that is never read.',
    );
  };
  return async (url) => {
    if (++files > MOST_FILES) throw new Fault(`the document has over ${MOST_FILES} files, which is the limit.`);
    const bytes = size > LIMITS.documentBytes ? undefined : await bytesAt(url);
    if (!bytes || (size += bytes.length) > LIMITS.documentBytes)
      throw documentTooLarge('the document, with the files that it refers to,');
    const text = decodeDocument(bytes, url.pathname.split('/').at(-1)!);
    onRead?.(url.href, text);
    return text;
  };
}
