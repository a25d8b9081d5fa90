import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { stdioCommand, type StdioCommand } from '../clients/entries.ts';
import type { Library } from '../library/store.ts';

/** The command by which a client starts an agent's stdio server. The packaged app needs no Node for that. */
export function agentCommand(library: Library, agent: string): StdioCommand {
  const withNode = stdioCommand(process.env.TOOLRACK_NODE ?? 'node', import.meta.dirname, library.home, agent);
  const command = process.env.TOOLRACK_APP;
  return command ? { ...withNode, command, args: withNode.args.slice(1) } : withNode;
}

/** For the main process, before it starts the workers: they cannot tell where the app is, and inherit the variable. */
export function settleAppCommand(home: string, isPackaged: boolean): void {
  if (!isPackaged) return void delete process.env.TOOLRACK_APP;
  // On macOS and Windows, an upgrade leaves the app where it was. On Linux it is wherever it was unpacked.
  process.env.TOOLRACK_APP = process.platform === 'linux' ? writeLauncher(home) : process.execPath;
}

/** Clients name this script in the library, which each start of the app points at that app. */
function writeLauncher(home: string): string {
  const script = `#!/bin/sh
# Toolrack writes this file each time that its window starts.
app='${process.execPath.replaceAll("'", "'\\''")}'
if [ ! -x "$app" ]; then
  echo "Toolrack is no longer at $app. Start it once from where it is now." >&2
  exit 1
fi
# Chromium has no sandbox for root, and will not start unless told so.
[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"
exec "$app" --ozone-platform=headless --disable-gpu "$@"
`;
  mkdirSync(join(home, 'bin'), { recursive: true, mode: 0o700 });
  const launcher = join(home, 'bin', 'toolrack');
  writeFileSync(launcher, script, { mode: 0o700 });
  return launcher;
}
