import { UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { planConnect, planUndo, type Place } from '../../clients/connect.ts';
import { stdioCommand, type Reach } from '../../clients/entries.ts';
import { variablesNeededBy } from '../../library/agent-variables.ts';
import { Library } from '../../library/store.ts';
import { checkSecretInput } from '../../secrets/secret.ts';
import { parseBaseUrl } from '../../upstream/connection.ts';
import { confirmOrFail, readSecretLine } from '../ask.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';

interface Flags extends JsonFlag, Omit<Place, 'project'> {
  project?: string | true;
  url?: string;
  tokenEnv?: string;
  tokenStdin?: boolean;
  undo?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export async function connect(agent: string, client: string | undefined, flags: Flags): Promise<void> {
  if (client !== undefined && (flags.client ?? client) !== client) throw new UsageFault('Name one client.');
  const place = { client, ...flags, project: flags.project === true ? '.' : flags.project };
  const { apply, ...plan } = flags.undo ? planUndo(place, agent) : planConnect(place, await reachOf(agent, flags));
  const { client: title, file, diff, warnings } = plan;
  const asks = diff !== '' && !flags.dryRun && !flags.yes;
  if (diff && (asks || !flags.json)) (flags.json ? warn : print)(diff);
  for (const warning of warnings) warn(warning);
  if (asks) await confirmOrFail(`Change ${file}?`, 'Nothing was written');
  const outcome = flags.dryRun ? { changed: false } : await apply();

  if (flags.json) return printJson({ ...plan, ...outcome });
  if (outcome.tools !== undefined) print(`The handshake worked: the list has ${plural(outcome.tools, 'tool')}.`);
  if (outcome.backup) print(`The backup is ${outcome.backup}.`);
  if (outcome.changed) print(`${file} is changed. Restart ${title}${flags.undo ? '' : '; --undo takes it back'}.`);
  else if (!diff) print(flags.undo ? `${file} has no entry to undo.` : `${file} already has this entry.`);
}

async function reachOf(agent: string, { url, tokenEnv, tokenStdin }: Flags): Promise<Reach> {
  if ([tokenEnv, tokenStdin].filter(Boolean).length !== (url === undefined ? 0 : 1)) {
    throw new UsageFault(
      '--url goes with one of --token-env VAR and --token-stdin. Without all three, no token is needed.',
    );
  }
  if (url === undefined) {
    const library = new Library();
    const variables = library.read((snapshot) => variablesNeededBy(snapshot, agent));
    return { stdio: stdioCommand(process.execPath, import.meta.dirname, library.home, agent), variables };
  }
  const token = tokenEnv ? { env: tokenEnv } : { value: (await readSecretLine("The agent's token")).trim() };
  checkSecretInput(token);
  return { url: parseBaseUrl(url), token };
}
