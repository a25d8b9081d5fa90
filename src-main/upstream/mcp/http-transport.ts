import {
  ProtocolErrorCode,
  StreamableHTTPClientTransport,
  type FetchLike,
  type JSONRPCMessage,
  type TransportSendOptions,
} from '@modelcontextprotocol/client';
import { LIMITS } from '../../base/limits.ts';
import { causeOf } from '../cause.ts';
import { SendFault } from '../send.ts';

/** For a server to end a stream by itself, which leaves the connection fit for the next request. */
const GRACE_MS = 1000;

/**
 * Streamable HTTP. With the SDK's own, a request whose stream has broken waits until its time is up, and in the older
 * revisions one that was given up keeps its connection open.
 */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly #url: URL;
  readonly #leases = new Map<unknown, AbortSignal>();
  #leaseCount = 0;
  /** Why a stream broke. The SDK reports that just before it says whose stream has ended. */
  #breakage?: unknown;

  constructor(url: URL, fetch: FetchLike) {
    super(url, { fetch, onInsufficientScope: 'throw' });
    this.#url = url;
    this.onerror = ({ message, cause }) => (this.#breakage = message.startsWith('SSE stream') ? cause : undefined);
  }

  /** What is sent with the options that `work` gets is closed soon after it has settled. */
  async leased<T>(work: (options: TransportSendOptions) => Promise<T>): Promise<T> {
    const [relatedRequestId, end] = [++this.#leaseCount, new AbortController()];
    this.#leases.set(relatedRequestId, end.signal);
    try {
      return await work({ relatedRequestId });
    } finally {
      this.#leases.delete(relatedRequestId);
      setTimeout(() => end.abort(), GRACE_MS).unref();
    }
  }

  override send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    const lease = this.#leases.get(options.relatedRequestId);
    const requestSignal = options.requestSignal ?? lease ?? AbortSignal.timeout(LIMITS.callSeconds * 1000);
    const id = lease && 'id' in message ? message.id : undefined;
    const { onRequestStreamEnd = id === undefined ? undefined : () => this.#failIfUnanswered(id) } = options;
    return super.send(message, { ...options, requestSignal, onRequestStreamEnd });
  }

  /** The client drops a second answer to a request. */
  #failIfUnanswered(id: string | number): void {
    const broken = this.#breakage as Error | undefined;
    this.#breakage = undefined;
    const cause = broken ? causeOf(broken.cause ?? broken, this.#url) : 'the server ended its stream';
    const error = {
      code: ProtocolErrorCode.InternalError,
      message: cause,
      data: { cause: new SendFault(cause, true) },
    };
    this.onmessage?.({ jsonrpc: '2.0', id, error });
  }
}
