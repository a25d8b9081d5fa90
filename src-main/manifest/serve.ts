import { SHORTEST_TOKEN, tokenInEnvironment } from '../library/agents.ts';
import { applyProposal, publishApplied } from '../library/plan/apply.ts';
import { Change, type LibraryView } from '../library/storage/snapshot.ts';
import { openManifest } from './open.ts';
import type { ServerSpec } from './schema/shared.ts';
import { checkEnvironment } from './validate.ts';

export interface Config {
  library: LibraryView;
  server: ServerSpec;
  warnings: string[];
}

/** A manifest as a library of its own, in memory, with all but its drafts published. */
export async function openConfig(file: string): Promise<Config> {
  const opened = await openManifest(file);
  const { manifest, proposal, findings, references } = opened;
  for (const reference of references) {
    if ('stored' in reference)
      findings.add('error', reference.path, 'There is no keychain here. Write {env: VARIABLE}');
  }
  checkEnvironment(opened, 'error');
  const { port, host, path, ...gateway } = manifest.server ?? {};
  const holders = new Map<string, string>();
  manifest.agents?.forEach(({ name, tokenEnv, settings }, index) => {
    const refuse = (message: string): void => findings.add('error', ['agents', index, 'tokenEnv'], message);
    if (tokenEnv === undefined && settings?.scope !== undefined && gateway.oauthIssuer) return;
    if (tokenEnv === undefined) return refuse(`${name} needs "tokenEnv", the variable that holds its token`);
    const token = tokenInEnvironment(tokenEnv);
    if (token === undefined && process.env[tokenEnv]?.trim())
      refuse(`A token has at least ${SHORTEST_TOKEN} characters`);
    if (token === undefined) return;
    if (holders.has(token)) refuse(`${name} has the same token as ${holders.get(token)}`);
    holders.set(token, name);
  });
  findings.failOnErrors();

  const change = new Change();
  change.root.gateway = gateway;
  const applied = applyProposal(change, proposal);
  publishApplied(change, applied, ({ state }) => state !== 'draft');
  const drafts = proposal.groups.flatMap(({ candidates }) => candidates).filter(({ state }) => state === 'draft');
  return {
    library: { read: (look) => look(change), watch: () => () => {} },
    server: { port, host, path },
    warnings: [...applied.plan.warnings, ...(drafts.length > 0 ? [`Drafts are not served: ${drafts.length}.`] : [])],
  };
}
