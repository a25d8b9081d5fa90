import {
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type FetchLike,
  type RequestOptions,
  type StandardSchemaV1,
} from '@modelcontextprotocol/client';
import { Fault, messageOf } from '../../base/fault.ts';
import { asArray, asObject, isObject, type JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { version } from '../../base/version.ts';
import type { Redactor } from '../../tools/result/redact.ts';
import { causeOf } from '../cause.ts';
import { HttpTransport } from './http-transport.ts';
import { ProgramTransport, type Program } from './program-transport.ts';

/** An MCP server, with every secret filled in. `redactor` knows those secrets. */
export type Endpoint = ({ program: Program } | { url: URL; fetch: FetchLike }) & { redactor(): Redactor };

/** The SDK's own schemas would refuse a whole list for one odd tool, and a whole result for one new kind of block. */
export const ANY_RESULT: StandardSchemaV1<JsonObject> = {
  '~standard': { version: 1, vendor: 'toolrack', validate: (value) => ({ value: asObject(value) }) },
};
const MOST_PAGES = 1000;

/** One conversation with an MCP server. It offers the server nothing: no roots, no sampling and no elicitation. */
export class Session {
  readonly client: Client;
  readonly endpoint: Endpoint;
  isClosed = false;
  readonly #transport: ProgramTransport | HttpTransport;

  private constructor(endpoint: Endpoint, mode: 'legacy' | 'auto') {
    this.endpoint = endpoint;
    this.client = new Client({ name: 'toolrack', version }, { versionNegotiation: { mode }, logger: {} });
    this.client.onclose = () => (this.isClosed = true);
    this.#transport =
      'program' in endpoint ? new ProgramTransport(endpoint.program) : new HttpTransport(endpoint.url, endpoint.fetch);
  }

  /** The message of its fault is the cause, as part of a sentence. */
  static async open(endpoint: Endpoint, seconds: number): Promise<Session> {
    // Some older programs end at a request that they do not know, so a program gets the older handshake first.
    let mode: 'legacy' | 'auto' = 'program' in endpoint ? 'legacy' : 'auto';
    for (; ; mode = 'auto') {
      const session = new Session(endpoint, mode);
      try {
        await session.client.connect(session.#transport, { timeout: seconds * 1000 });
        return session;
      } catch (error) {
        const cause = session.causeOf(error);
        await session.close();
        if (mode === 'auto' || !(error instanceof ProtocolError)) throw new Fault(cause);
      }
    }
  }

  /** Makes one request, which holds no connection for much longer than it is waited for. */
  within<T>(milliseconds: number, request: (options: RequestOptions) => Promise<T>): Promise<T> {
    const timeout = Math.max(1, milliseconds);
    const limits = { timeout, maxTotalTimeout: timeout };
    const transport = this.#transport;
    return transport instanceof HttpTransport
      ? transport.leased((options) => request({ ...options, ...limits }))
      : request(limits);
  }

  /** Every tool, from every page, as the server wrote it. */
  async listTools(seconds: number): Promise<JsonObject[]> {
    if (!this.client.getServerCapabilities()?.tools) return [];
    const deadline = Date.now() + seconds * 1000;
    const tools: JsonObject[] = [];
    const cursors = new Set<unknown>();
    let size = 0;
    for (let cursor: unknown; !cursors.has(cursor) && cursors.size < MOST_PAGES && size <= LIMITS.responseBytes;) {
      cursors.add(cursor);
      const request = { method: 'tools/list', params: cursor === undefined ? {} : { cursor } };
      const page = await this.within(deadline - Date.now(), (options) =>
        this.client.request(request, ANY_RESULT, options),
      );
      for (const tool of asArray(page.tools)) if (isObject(tool)) tools.push(tool);
      if (!(cursor = page.nextCursor)) return tools;
      size += JSON.stringify(page).length;
    }
    throw new Fault('its list of tools does not end');
  }

  /** Why a request failed, as part of a sentence, with no secret in it. */
  causeOf(error: unknown): string {
    const redactor = this.endpoint.redactor();
    const program = this.#transport instanceof ProgramTransport ? this.#transport : undefined;
    const isGone = error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed;
    const cause = clip(redactor.text((isGone && program?.ending) || describe(error, this.endpoint)), 2000).replace(
      /\.$/,
      '',
    );
    const said = isGone && program ? redactor.text(program.stderr).trim().slice(-600) : '';
    return said ? `${cause}, after it wrote: ${said.replace(/\.$/, '')}` : cause;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const transport = this.#transport;
    if (transport instanceof HttpTransport) {
      // Telling the server is a courtesy, so it gets a moment and no more.
      const timer = setTimeout(() => void transport.close(), 1000);
      await transport.terminateSession().catch(() => {});
      clearTimeout(timer);
    }
    await transport.close();
  }
}

/** Opens a session for one piece of work. `failure` starts the sentence that says why it could not be done. */
export async function withSession<T>(
  endpoint: Endpoint,
  seconds: number,
  failure: string,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  let session: Session | undefined;
  try {
    session = await Session.open(endpoint, seconds);
    return await work(session);
  } catch (error) {
    throw new Fault(`${failure}: ${session ? session.causeOf(error) : messageOf(error)}.`);
  } finally {
    await session?.close();
  }
}

/** The fault of Toolrack's own that the SDK has wrapped, if there is one. */
export function faultIn(error: unknown): Fault | undefined {
  if (error instanceof Fault) return error;
  const inner = error instanceof Error && (error.cause ?? asObject((error as SdkError).data).cause);
  return inner ? faultIn(inner) : undefined;
}

export function statusOf(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  return error instanceof Error && error.name === 'UnauthorizedError' ? 401 : undefined;
}

export function isTimeout(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
}

function describe(error: unknown, endpoint: Endpoint): string {
  const status = statusOf(error);
  if (status === 401 || status === 403) return `the server answered ${status}, so the credential is missing or refused`;
  if (status === 404 || status === 405)
    return `the server answered ${status}, so it has no Streamable HTTP at this URL`;
  if (isTimeout(error)) return 'the server did not answer in time';
  const fault = faultIn(error);
  // That is how `fetch` fails in the middle of a body.
  if (!fault && error instanceof TypeError && error.cause && 'url' in endpoint)
    return causeOf(error.cause, endpoint.url);
  return messageOf(fault ?? error);
}
