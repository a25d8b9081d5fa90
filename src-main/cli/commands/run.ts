import { setTimeout as sleep } from 'node:timers/promises';
import { lazy } from '../../base/collections.ts';
import { UsageFault } from '../../base/fault.ts';
import { unguardedCall } from '../../mcp/call.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { outlineSource } from '../../sources/open-source.ts';
import { readSecretLine } from '../ask.ts';
import { connectionInput } from '../connection-input.ts';
import { warn } from '../output.ts';
import { earlyList } from '../run/early-list.ts';
import { readServed, type RunFlags } from '../run/served.ts';
import { sourceOf } from '../source-input.ts';

/** Long enough for a client to shake hands and list the tools, and over before a model calls one. */
const HEAD_START_MS = 100;

export async function run(source: string, flags: RunFlags): Promise<void> {
  if (source === '-') throw new UsageFault('Standard input carries MCP here, so the document must be a file or a URL.');
  const input = await connectionInput(flags, secretBeforeMcp);
  const outline = await outlineSource(await sourceOf(source), flags);
  const early = await earlyList(outline, input, flags);
  const served = lazy(() => readServed(outline, input, early ? { ...flags, mode: 'search' } : flags));

  let list = early?.list ?? (await served()).toolset.list();
  const announceChange = serveOverStdio(
    {
      list: () => list,
      call: async (name, args, { signal }) => (await served()).toolset.call(name, args, unguardedCall(signal)),
    },
    ({ message }) => warn(message),
  );
  if (!early) return;
  const whole = await sleep(HEAD_START_MS).then(served);
  if (early.holdsFor(whole)) return;
  list = whole.toolset.list();
  announceChange();
}

async function secretBeforeMcp(): Promise<string> {
  const line = await readSecretLine();
  if (!line.includes('"jsonrpc"')) return line;
  throw new UsageFault(
    'With --secret-stdin, the first line of standard input must be the secret. An MCP client needs --secret-env.',
  );
}
