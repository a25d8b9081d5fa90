import type { Dispatcher } from 'undici';
import { Fault } from '../base/fault.ts';
import { inMiB } from '../base/limits.ts';
import type { Stopper } from './stopper.ts';

export interface Outgoing {
  method: string;
  url: URL;
  /** The path and the query exactly as they are sent: `URL` would normalise them. */
  target: string;
  headers: Record<string, string>;
  body?: string | Buffer;
  /** A redirect has led away from the origin that the call began at, and the secrets have stayed behind. */
  hasLeft?: boolean;
}

/** Where a request goes, for a person. A local command has no origin, and its target is its command line. */
export function destinationOf({ url, target }: Outgoing): string {
  return url.origin === 'null' ? target : url.origin + target;
}

/** How far one request got. It is filled in as things happen, so it also tells what a failure means. */
export interface Progress {
  /** The request may have reached the server. */
  sent: boolean;
  status?: number;
  headers: Record<string, string>;
  chunks: Buffer[];
}

export function tooLarge(mostBytes: number): Fault {
  return new Fault(`the answer is larger than ${inMiB(mostBytes)}, which is the limit`);
}

/** One request and its whole answer. Nothing is retried. */
export function exchange(
  dispatcher: Dispatcher,
  { method, url, target, headers, body }: Outgoing,
  progress: Progress,
  mostBytes: number,
  stopper: Stopper,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let [size, joined] = [0, 0];
    stopper.onStop = reject;
    dispatcher.dispatch(
      { origin: url.origin, path: target, method, headers, body, idempotent: false },
      {
        onRequestStart: (controller) => {
          const reason = stopper.check();
          if (reason) return controller.abort(reason);
          progress.sent = true;
          stopper.onStop = (late) => controller.abort(late);
        },
        onResponseStart: (controller, status, received) => {
          if (status < 200) return;
          progress.status = status;
          for (const name in received) {
            const value = received[name]!;
            progress.headers[name] = typeof value === 'string' ? value : value.join(', ');
          }
          if (method !== 'HEAD' && Number(received['content-length']) > mostBytes)
            controller.abort(tooLarge(mostBytes));
        },
        onResponseData: (controller, chunk) => {
          if ((size += chunk.length) > mostBytes) controller.abort(tooLarge(mostBytes));
          // A chunk takes a hundred bytes of heap even where it holds one.
          else if (progress.chunks.push(chunk) > joined + 1000)
            progress.chunks.push(Buffer.concat(progress.chunks.splice(joined++)));
        },
        onResponseEnd: () => resolve(),
        onResponseError: (_controller, error: Error & { neverConnected?: boolean }) => {
          // In an export, which sends with `fetch`, this is known only afterwards.
          if (error.neverConnected) progress.sent = false;
          reject(error);
        },
      },
    );
  });
}
