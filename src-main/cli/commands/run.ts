import { Fault, UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { unguardedCall } from '../../mcp/call.ts';
import { servedFrom } from '../../mcp/document-tools.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { toolsetOf } from '../../mcp/toolset.ts';
import { describeUnsupported } from '../../openapi/select.ts';
import { readSecret } from '../../secrets/secret.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import { baseUrlFor, NO_ADDRESS, oauthOf, secretsOf } from '../../upstream/connection.ts';
import { newConnection } from '../../upstream/new-connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import { readSecretLine } from '../ask.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, ModeFlag, ShapeFlags, SourceFlags } from '../flags.ts';
import { warn } from '../output.ts';
import { openSelected } from '../source-input.ts';

type Flags = SourceFlags & ConnectionFlags & ShapeFlags & ModeFlag & { allowWrites?: boolean };

export async function run(source: string, flags: Flags): Promise<void> {
  if (source === '-') throw new UsageFault('Standard input carries MCP here, so the document must be a file or a URL.');
  const input = await connectionInput(flags, secretBeforeMcp);
  const { document, selected } = await openSelected(source, flags);
  for (const operation of selected) if (!operation.tool) warn(`Skipped: ${describeUnsupported(operation)}`);
  const supported = selected.flatMap(({ tool }) => tool ?? []);
  const tools = supported.filter(({ risk }) => flags.allowWrites || risk === 'reads');

  const connection = newConnection(input, supported);
  if (oauthOf(connection)?.flow === 'authorization-code') {
    throw new UsageFault('Signing in needs a stored connection: use "toolrack import", then "connections login".');
  }
  if (tools.length > 0 && tools.every(({ request }) => baseUrlFor(request, connection) === undefined)) {
    throw new Fault(`Nothing can be served: ${NO_ADDRESS}.`);
  }
  // A variable that is not set is better found now than at the first call.
  await Promise.all(secretsOf(connection).map(readSecret));

  const outputs = flags.checkResponses ? document.outputsOf(tools) : undefined;
  const served = servedFrom(document, tools, { connection, shape: flags.args, outputs });
  const toolset = toolsetOf(served, flags.mode);
  serveOverStdio(
    { list: toolset.list, call: (name, args, { signal }) => toolset.call(name, args, unguardedCall(signal)) },
    ({ message }) => warn(message),
  );

  const held = supported.length - tools.length;
  warn(
    `Serving ${plural(tools.length, 'tool')} of ${document.title}.${held ? ` --allow-writes would add ${held} more.` : ''}`,
  );
  for (const auth of describeAuth(tools, connection)) warn(`Auth: ${auth}`);
  for (const warning of connectionWarnings(connection, tools, document.basePath)) warn(warning);
}

async function secretBeforeMcp(): Promise<string> {
  const line = await readSecretLine();
  if (!line.includes('"jsonrpc"')) return line;
  throw new UsageFault(
    'With --secret-stdin, the first line of standard input must be the secret. An MCP client needs --secret-env.',
  );
}
