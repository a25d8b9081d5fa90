// Calls that a person makes as an agent, through an MCP endpoint. Answers stay in the words that the agent gets.
import { Fault } from '../../../base/fault.ts';
import type { Reach } from '../../../clients/entries.ts';
import type { Tester } from '../../../clients/tester.ts';
import type { Library } from '../../../library/store.ts';
import { parseBaseUrl } from '../../../upstream/connection.ts';
import { agentCommand } from '../../agent-command.ts';
import type { Input } from '../../contract/requests.ts';
import { answerView, callFields } from './call-views.ts';
import type { Some } from './handlers.ts';
import { argumentsIn } from './trials.ts';

const load = (): Promise<typeof import('../../../clients/tester.ts')> => import('../../../clients/tester.ts');

export function testHandlers(library: Library): Some<'openTest' | 'testTool' | 'testCall' | 'closeTest'> {
  /** The only place where a token that was typed for a test is kept. */
  let tester: Promise<Tester> | undefined;

  function opened(): Promise<Tester> {
    if (!tester) throw new Fault('Nothing was sent, as the session has ended. Connect again.');
    return tester;
  }

  function closeTest(): void {
    // Whoever opened it has been told of a failure.
    tester?.then((open) => open.close()).catch(() => {});
    tester = undefined;
  }

  return {
    'library.openTest': async (input) => {
      closeTest();
      const reach = reachOf(library, input);
      const { tools } = await (tester = load().then(({ Tester }) => Tester.open(reach)));
      return tools.map(({ name }) => String(name));
    },
    'library.testTool': async ({ name }) => {
      const tool = (await opened()).tools.find((each) => each.name === name) ?? {};
      const isWrite = (await load()).isWriteTool(tool);
      return { description: String(tool.description ?? ''), fields: callFields(tool.inputSchema), isWrite };
    },
    'library.testCall': async ({ name, json, acknowledged }) => {
      const open = await opened();
      return answerView(() => open.call(name, argumentsIn(json), acknowledged));
    },
    'library.closeTest': closeTest,
  };
}

function reachOf(library: Library, input: Input<'library.openTest'>): Reach {
  if ('url' in input) return { url: parseBaseUrl(input.url), token: { value: input.token.trim() } };
  const stdio = agentCommand(library, input.agent);
  // It must find the keychain, and the variables that connections name.
  return { stdio: { ...stdio, env: { ...(process.env as Record<string, string>), ...stdio.env } } };
}
