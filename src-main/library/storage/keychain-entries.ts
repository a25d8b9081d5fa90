import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeFromKeychain, setInKeychain } from '../../secrets/keychain.ts';
import { tokenEntries, type OAuth } from '../../secrets/oauth.ts';
import type { Secret } from '../../secrets/secret.ts';
import { oauthOf } from '../../upstream/connection.ts';
import type { Root } from '../model.ts';
import { readLibraryFile, replaceFile } from './files.ts';

function oauthsIn({ groups }: Root): OAuth[] {
  return groups.flatMap(({ connections }) => connections.flatMap((connection) => oauthOf(connection) ?? []));
}

function holdersIn(root: Root): { secret: Secret }[] {
  const connections = root.groups.flatMap((group) => group.connections);
  const parts = connections.flatMap(({ credentials, headers, command }) => [
    ...credentials,
    ...headers,
    ...(command?.env ?? []),
  ]);
  const all: object[] = [...parts, ...oauthsIn(root), ...root.variables];
  return all.filter((holder): holder is { secret: Secret } => 'secret' in holder && holder.secret !== undefined);
}

function entriesIn(root: Root): string[] {
  return [
    ...holdersIn(root).flatMap(({ secret }) => ('keychain' in secret ? [secret.keychain] : [])),
    ...oauthsIn(root).flatMap(({ tokens }) => (tokens ? Object.values(tokenEntries(tokens)) : [])),
  ];
}

function unnamedBy(root: Root, entries: string[]): string[] {
  const named = new Set(entriesIn(root));
  return entries.filter((id) => !named.has(id));
}

/**
 * The keychain's part of one change. The keychain and the root cannot change in one step, so a file first lists the
 * entries that may end up with no root to name them. What a killed process leaves there, the next change removes.
 */
export class KeychainChange {
  readonly #file: string;
  #loose: string[];

  constructor(home: string) {
    this.#file = join(home, 'loose-secrets');
    this.#loose = existsSync(this.#file) ? (readLibraryFile(this.#file).toString().match(/\S+/g) ?? []) : [];
  }

  /** Moves each secret's value out of `after` and into the keychain, and gives OAuth tokens a place there. */
  async prepare(before: Root, after: Root): Promise<void> {
    for (const oauth of oauthsIn(after)) oauth.tokens ??= randomUUID();
    const values = new Map<string, string>();
    for (const holder of holdersIn(after)) {
      if (!('value' in holder.secret)) continue;
      const keychain = randomUUID();
      values.set(keychain, holder.secret.value.trim());
      holder.secret = { keychain };
    }
    this.#loose.push(...unnamedBy(after, entriesIn(before)));
    const listed = [...this.#loose, ...values.keys()];
    if (listed.length > 0) await replaceFile(this.#file, listed.join('\n'));
    for (const [id, value] of values) {
      await setInKeychain(id, value);
      this.#loose.push(id);
    }
  }

  /** `kept` is the root that stands now. An entry that the keychain will not remove stays listed. */
  async tidy(kept: Root): Promise<void> {
    const unnamed = unnamedBy(kept, this.#loose);
    const removals = await Promise.allSettled(unnamed.map(removeFromKeychain));
    const left = unnamed.filter((_, index) => removals[index]!.status === 'rejected');
    if (left.length > 0) await replaceFile(this.#file, left.join('\n'));
    else rmSync(this.#file, { force: true });
  }
}
