import { Fault } from '../base/fault.ts';
import { LIMITS } from '../base/limits.ts';
import { version } from '../base/version.ts';
import { essenceOf, isStream } from '../tools/media-type.ts';
import type { Answer } from '../tools/result/from-answer.ts';
import { causeOf } from './cause.ts';
import type { Deadline } from './deadline.ts';
import { ACCEPT_ENCODING, decompress } from './decompress.ts';
import { dispatcherFor, type Route } from './dispatchers.ts';
import { exchange, type Outgoing, type Progress } from './exchange.ts';
import { Stopper } from './stopper.ts';

export interface Sending {
  deadline: Deadline;
  mostBytes: number;
  routeOf(request: Outgoing): Route;
  /** The request that a redirect leads to, or why it is not followed. */
  redirect(from: Outgoing, to: URL, status: number): Outgoing | string;
}

/** A request that got no whole answer. Its message is the cause, as part of a sentence. */
export class SendFault extends Fault {
  constructor(
    cause: string,
    /** Some request may have reached the server. */
    readonly sent: boolean,
    /** The status, where that much had arrived. */
    readonly status?: number,
  ) {
    super(cause);
  }
}

export const COMMON_HEADERS = { 'User-Agent': `toolrack/${version}`, 'Accept-Encoding': ACCEPT_ENCODING };
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Sends a request, follows its redirects, and collects the answer within the limits. */
export async function send(first: Outgoing, sending: Sending): Promise<Answer & { url: URL }> {
  const { deadline, mostBytes } = sending;
  const stopper = new Stopper(deadline);
  let request = first;
  let progress: Progress | undefined;
  try {
    for (let redirects = 0; ; redirects++) {
      progress = { sent: false, headers: {}, chunks: [] };
      const incomplete = await collect(request, progress, sending, stopper);
      const { status = 0, headers, chunks } = progress;
      const to =
        REDIRECTS.has(status) && headers.location !== undefined
          ? URL.parse(headers.location, request.url.origin + request.target)
          : null;
      let next = to && /^https?:$/.test(to.protocol) ? sending.redirect(request, to, status) : undefined;
      if (typeof next === 'object' && redirects === LIMITS.redirects)
        next = `There were over ${LIMITS.redirects} redirects, so it may be a loop.`;
      if (typeof next === 'object') {
        request = next;
        continue;
      }
      let bytes = chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
      const coding = headers['content-encoding'];
      if (coding && bytes.length > 0) bytes = await decompress(bytes, coding, mostBytes, incomplete !== undefined);
      const isSeeOther = request.method !== first.method;
      return { status, headers, bytes, incomplete, notFollowed: next, isSeeOther, url: request.url };
    }
  } catch (error) {
    throw new SendFault(causeOf(error, request.url), request !== first || progress?.sent === true, progress?.status);
  } finally {
    stopper.end();
  }
}

/** A stream's events each stand alone, so those that came before a limit are an answer. Gives why it is not whole. */
async function collect(
  request: Outgoing,
  progress: Progress,
  sending: Sending,
  stopper: Stopper,
): Promise<string | undefined> {
  const found = dispatcherFor(request.url, sending.routeOf(request));
  const dispatcher = found instanceof Promise ? await stopper.race(found) : found;
  try {
    await exchange(dispatcher, request, progress, sending.mostBytes, stopper);
    return undefined;
  } catch (error) {
    const isUsable = error instanceof Fault && progress.chunks.length > 0 && !sending.deadline.signal?.aborted;
    if (!isUsable || !isStream(essenceOf(progress.headers['content-type'] ?? ''))) throw error;
    return `The stream had not ended when ${error.message}. This is what had arrived.`;
  }
}
