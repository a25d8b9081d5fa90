import { setTimeout as sleep } from 'node:timers/promises';
import { lazy } from '../../base/collections.ts';
import { Fault, UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { unguardedCall } from '../../mcp/call.ts';
import { servedFrom } from '../../mcp/document-tools.ts';
import type { McpTool } from '../../mcp/listing.ts';
import { searchToolsAhead } from '../../mcp/own-tools.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { AUTO } from '../../mcp/tokens.ts';
import { toolsetOf, type Toolset } from '../../mcp/toolset.ts';
import type { Operation, Outline } from '../../openapi/document.ts';
import { riskOfMethod } from '../../openapi/risk/assess.ts';
import { describeUnsupported } from '../../openapi/select.ts';
import { readSecret } from '../../secrets/secret.ts';
import { outlineSource } from '../../sources/open-source.ts';
import type { Risk, Tool } from '../../tools/model.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import { baseUrlFor, NO_ADDRESS, oauthOf, secretsOf, type Connection } from '../../upstream/connection.ts';
import { newConnection, type ConnectionInput } from '../../upstream/new-connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import { readSecretLine } from '../ask.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, ModeFlag, ShapeFlags, SourceFlags } from '../flags.ts';
import { warn } from '../output.ts';
import { selectIn, selectionOf, sourceOf } from '../source-input.ts';

type Flags = SourceFlags & ConnectionFlags & ShapeFlags & ModeFlag & { allowWrites?: boolean };

/** Long enough for a client to shake hands and list the tools, and over before a model calls one. */
const HEAD_START_MS = 100;

export async function run(source: string, flags: Flags): Promise<void> {
  if (source === '-') throw new UsageFault('Standard input carries MCP here, so the document must be a file or a URL.');
  const input = await connectionInput(flags, secretBeforeMcp);
  const outline = await outlineSource(await sourceOf(source), flags);
  const early = await earlyList(outline, input, flags);
  const toolset = lazy(() => readToolset(outline, input, early ? { ...flags, mode: 'search' } : flags));

  const list = early ?? (await toolset()).list();
  serveOverStdio(
    {
      list: () => list,
      call: async (name, args, { signal }) => (await toolset()).call(name, args, unguardedCall(signal)),
    },
    ({ message }) => warn(message),
  );
  if (early) await sleep(HEAD_START_MS).then(toolset);
}

/**
 * The list of search mode says little of the tools, so it need not wait for every operation to be read. That is where
 * they are far too many to list directly, and the first few can be served with the connection as it is given.
 */
async function earlyList(outline: Outline, input: ConnectionInput, flags: Flags): Promise<McpTool[] | undefined> {
  const places = [...outline.methods.keys()].filter((place) => isServed(riskOfMethod(outline.methods[place]!), flags));
  if (flags.mode === 'direct' || selectionOf(flags) || places.length <= 3 * AUTO.tools) return undefined;
  try {
    const { tools } = await connect(outline.read(places.slice(0, 3)).operations, input, flags);
    return tools.length > 0 ? searchToolsAhead(outline.title, places.length, flags.allowWrites ?? false) : undefined;
  } catch (error) {
    // Only the whole document can tell whether it is a fault.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

async function readToolset(outline: Outline, input: ConnectionInput, flags: Flags): Promise<Toolset> {
  const { document, selected } = selectIn(outline.read(), selectionOf(flags));
  for (const operation of selected) if (!operation.tool) warn(`Skipped: ${describeUnsupported(operation)}`);
  const { tools, connection } = await connect(selected, input, flags);

  const held = selected.filter(({ tool }) => tool).length - tools.length;
  warn(
    `Serving ${plural(tools.length, 'tool')} of ${document.title}.${held ? ` --allow-writes would add ${held} more.` : ''}`,
  );
  for (const auth of describeAuth(tools, connection)) warn(`Auth: ${auth}`);
  for (const warning of connectionWarnings(connection, tools, document.basePath)) warn(warning);

  const outputs = flags.checkResponses ? document.outputsOf(tools) : undefined;
  return toolsetOf(servedFrom(document, tools, { connection, shape: flags.args, outputs }), flags.mode);
}

async function connect(
  operations: Operation[],
  input: ConnectionInput,
  flags: Flags,
): Promise<{ tools: Tool[]; connection: Connection }> {
  const supported = operations.flatMap(({ tool }) => tool ?? []);
  const tools = supported.filter((tool) => isServed(tool.risk, flags));
  const connection = newConnection(input, supported);
  if (oauthOf(connection)?.flow === 'authorization-code') {
    throw new UsageFault('Signing in needs a stored connection: use "toolrack import", then "connections login".');
  }
  if (tools.length > 0 && tools.every(({ request }) => baseUrlFor(request, connection) === undefined)) {
    throw new Fault(`Nothing can be served: ${NO_ADDRESS}.`);
  }
  // A variable that is not set is better found now than at the first call.
  await Promise.all(secretsOf(connection).map(readSecret));
  return { tools, connection };
}

function isServed(risk: Risk, { allowWrites = false }: Flags): boolean {
  return allowWrites || risk === 'reads';
}

async function secretBeforeMcp(): Promise<string> {
  const line = await readSecretLine();
  if (!line.includes('"jsonrpc"')) return line;
  throw new UsageFault(
    'With --secret-stdin, the first line of standard input must be the secret. An MCP client needs --secret-env.',
  );
}
