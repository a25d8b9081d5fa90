// Calls that a person makes: straight to the API, or as an agent through an MCP endpoint.
import { Fault } from '../../../base/fault.ts';
import { asArray, asObject, type JsonObject } from '../../../base/json.ts';
import { clip } from '../../../base/text.ts';
import type { Reach } from '../../../clients/entries.ts';
import type { Tester } from '../../../clients/tester.ts';
import { toolToCall } from '../../../library/call.ts';
import type { Library } from '../../../library/store.ts';
import { describeTool } from '../../../mcp/listing.ts';
import { checkAcknowledged, formFields, parseObject } from '../../../tools/arguments/form.ts';
import { parseBaseUrl } from '../../../upstream/connection.ts';
import { requestText } from '../../../upstream/request-text.ts';
import { agentCommand } from '../../agent-command.ts';
import type { AnswerView } from '../../contract/agents.ts';
import type { Input } from '../../contract/requests.ts';
import { withoutFlags } from '../../reply.ts';
import type { Some } from './handlers.ts';

/** Characters of a request or an answer that the page is given. */
const MOST_SHOWN = 200_000;

const argumentsIn = (json: string): JsonObject => parseObject(json, 'The arguments');

export function callHandlers(
  library: Library,
): Some<'callForm' | 'previewCall' | 'call' | 'openTest' | 'testCall' | 'closeTest'> {
  /** The only place where a token that was typed for a test is kept. */
  let tester: Promise<Tester> | undefined;

  /** A form has a field for each argument, so it is flat whatever shape the group gives agents. */
  function bind({
    tool: { group, name, version },
    connection,
  }: Input<'library.callForm'>): ReturnType<typeof toolToCall> {
    return { ...toolToCall(library, `${group}/${name}`, { version, connection }), shape: 'flat' };
  }

  function closeTest(): void {
    // Whoever opened it has been told of a failure.
    tester?.then((open) => open.close()).catch(() => {});
    tester = undefined;
  }

  return {
    'library.callForm': (input) => {
      const bound = bind(input);
      const { inputSchema } = describeTool({ ...bound, name: bound.tool.name });
      return { fields: formFields(inputSchema), isWrite: bound.tool.risk !== 'reads' };
    },
    'library.previewCall': async (trial) => {
      const { previewRequest } = await import('../../../upstream/execute.ts');
      return clip(requestText(await previewRequest(bind(trial), argumentsIn(trial.json))), MOST_SHOWN);
    },
    'library.call': async ({ trial, acknowledged }) => {
      const { callAsPerson } = await import('../../../mcp/activity/person.ts');
      const bound = bind(trial);
      checkAcknowledged(bound.tool.risk !== 'reads', acknowledged);
      return timed(() => callAsPerson(library, bound, argumentsIn(trial.json), 'window'));
    },

    'library.openTest': async (input) => {
      closeTest();
      const reach = reachOf(library, input);
      const loading = import('../../../clients/tester.ts');
      const { tools } = await (tester = loading.then(({ Tester }) => Tester.open(reach)));
      const { isWriteTool } = await loading;
      return tools.map((tool) => ({
        name: String(tool.name),
        description: String(tool.description ?? ''),
        fields: formFields(tool.inputSchema),
        isWrite: isWriteTool(tool),
      }));
    },
    'library.testCall': async ({ name, json, acknowledged }) => {
      const open = await tester;
      if (!open) throw new Fault('Nothing was sent, as the session has ended. Connect again.');
      return timed(() => open.call(name, argumentsIn(json), acknowledged));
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

async function timed(call: () => Promise<JsonObject>): Promise<AnswerView> {
  const start = performance.now();
  const { content, structuredContent, isError } = await call();
  const blocks = asArray(content).map(asObject);
  const texts = blocks.flatMap(({ text }) => (typeof text === 'string' ? text : []));
  const text = structuredContent && !isError ? JSON.stringify(structuredContent, null, 2) : texts.join('\n');
  return {
    isError: isError === true,
    text: clip(isError ? withoutFlags(text) : text, MOST_SHOWN),
    attachments: blocks
      .filter(({ type }) => type !== 'text')
      .map(({ type, mimeType, resource }) => String(mimeType ?? asObject(resource).mimeType ?? type)),
    milliseconds: Math.round(performance.now() - start),
  };
}
