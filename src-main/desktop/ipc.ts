import { ipcMain, type WebContents } from 'electron';
import { Fault } from '../base/fault.ts';
import { EVENT_CHANNEL, REQUEST_CHANNEL, type Events, type ReplyText } from './contract/bridge.ts';
import { REQUESTS, type CheckedRequest, type RequestName } from './contract/requests.ts';
import { isOwnPage } from './hardening.ts';
import { failureText } from './reply.ts';

/** Passes on each request that comes from the app's own page and fits the contract, and refuses any other. */
export function serveRequests(route: (request: CheckedRequest) => Promise<ReplyText>): void {
  ipcMain.handle(REQUEST_CHANNEL, async ({ senderFrame }, name: unknown, input: unknown) => {
    try {
      if (!isOwnPage(senderFrame)) throw new Fault("Refused: the request is not from Toolrack's own page.");
      return await route(check(name, input));
    } catch (error) {
      return failureText(error);
    }
  });
}

function check(name: unknown, input: unknown): CheckedRequest {
  if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name)) throw new Fault('Refused: there is no such request.');
  const parsed = REQUESTS[name as RequestName].input.safeParse(input);
  if (parsed.success) return { name: name as RequestName, input: parsed.data };
  throw new Fault(`Refused: the input of ${name} is not as expected at /${parsed.error.issues[0]?.path.join('/')}.`);
}

export function sendEvent<E extends keyof Events>(page: WebContents, event: E, payload: Events[E]): void {
  if (!page.isDestroyed()) page.send(EVENT_CHANNEL, event, payload);
}
