// What `run` serves of a document, and what it says about that.
import { Fault, UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { servedFrom } from '../../mcp/document-tools.ts';
import { toolsetOf, type Toolset } from '../../mcp/toolset.ts';
import type { Operation, Outline } from '../../openapi/document.ts';
import { describeUnsupported } from '../../openapi/select.ts';
import { readSecret } from '../../secrets/secret.ts';
import type { Risk, Tool } from '../../tools/model.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import { baseUrlFor, NO_ADDRESS, oauthOf, secretsOf, type Connection } from '../../upstream/connection.ts';
import { newConnection, type ConnectionInput } from '../../upstream/new-connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import type { ConnectionFlags, ModeFlag, ShapeFlags, SourceFlags } from '../flags.ts';
import { warn } from '../output.ts';
import { selectIn, selectionOf } from '../source-input.ts';

export type RunFlags = SourceFlags & ConnectionFlags & ShapeFlags & ModeFlag & { allowWrites?: boolean };

export interface Served {
  toolset: Toolset;
  count: number;
}

export async function readServed(outline: Outline, input: ConnectionInput, flags: RunFlags): Promise<Served> {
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
  const served = servedFrom(document, tools, { connection, shape: flags.args, outputs });
  return { toolset: toolsetOf(served, flags.mode), count: tools.length };
}

/** Throws where these operations cannot be served with that connection. */
export async function connect(
  operations: Operation[],
  input: ConnectionInput,
  flags: RunFlags,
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

export function isServed(risk: Risk, { allowWrites = false }: RunFlags): boolean {
  return allowWrites || risk === 'reads';
}
