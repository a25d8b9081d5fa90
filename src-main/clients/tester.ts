import { Fault } from '../base/fault.ts';
import { asObject, type JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { checkAcknowledged } from '../tools/arguments/form.ts';
import { ANY_RESULT, Session } from '../upstream/mcp/session.ts';
import type { Reach } from './entries.ts';
import { endpointOf } from './handshake.ts';

/** A person may be asked to approve the call before it starts. */
const CALL_SECONDS = 5 * 60;

/** Only a tool that says so counts as a read. */
export function isWriteTool({ annotations }: JsonObject): boolean {
  return asObject(annotations).readOnlyHint !== true;
}

/** A client in a person's hands. It keeps its session, as a shortened result can be read on only within that. */
export class Tester {
  readonly tools: JsonObject[];
  readonly #session: Session;

  private constructor(session: Session, tools: JsonObject[]) {
    this.#session = session;
    this.tools = tools;
  }

  static async open(reach: Reach): Promise<Tester> {
    let session: Session | undefined;
    try {
      session = await Session.open(endpointOf(reach), LIMITS.callSeconds);
      return new Tester(session, await session.listTools(LIMITS.callSeconds));
    } catch (error) {
      const cause = session?.causeOf(error) ?? (error instanceof Fault ? error.message : undefined);
      await session?.close();
      throw cause === undefined ? error : new Fault(`Could not connect: ${cause}.`);
    }
  }

  async call(name: string, args: JsonObject, acknowledged: boolean): Promise<JsonObject> {
    const isWrite = isWriteTool(this.tools.find((tool) => tool.name === name) ?? {});
    checkAcknowledged(isWrite, acknowledged);
    try {
      const request = { method: 'tools/call', params: { name, arguments: args } };
      return await this.#session.client.request(request, ANY_RESULT, { timeout: CALL_SECONDS * 1000 });
    } catch (error) {
      throw new Fault(`The call failed: ${this.#session.causeOf(error)}.${isWrite ? ' Its outcome is unknown.' : ''}`);
    }
  }

  close(): Promise<void> {
    return this.#session.close();
  }
}
