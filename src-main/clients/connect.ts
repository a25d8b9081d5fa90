// Puts an agent into a client's config, and takes it out again. Each is planned first, for a person to see.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unique } from '../base/collections.ts';
import { Fault, UsageFault } from '../base/fault.ts';
import { asArray, asObject, type JsonObject } from '../base/json.ts';
import { dropBackup, keepBackup, latestBackup } from './backups.ts';
import { findClient } from './clients.ts';
import { ConfigFile } from './config-file.ts';
import { diffOf } from './diff.ts';
import { entryFor, SERVER, type Reach } from './entries.ts';
import { proveReach } from './handshake.ts';

export interface Place {
  client?: string;
  /** A file in place of the client's usual one. */
  config?: string;
  /** The folder of a project, whose own file is meant. */
  project?: string;
  /** What the client calls the server. */
  name?: string;
}

export interface ConfigPlan {
  client: string;
  file: string;
  /** Empty where nothing would change. Secrets are masked. */
  diff: string;
  warnings: string[];
  apply(): Promise<Outcome>;
}

export interface Outcome {
  changed: boolean;
  backup?: string;
  /** How many tools the handshake found. */
  tools?: number;
}

/** The keys that say how a server is reached. Any other, such as a timeout or a list of trusted tools, is the person's. */
const REACH_KEYS = /^(type|command|args|env|env_vars|cwd|(http|server)?url|((env_)?http_)?headers|bearer_token\w*)$/i;

export function planConnect(place: Place, reach: Reach): ConfigPlan {
  const config = configAt(place);
  const shown = config.read();
  const entry = merged(config.entryIn(shown), entryFor(config.client, reach));
  return {
    ...planned(config, shown, config.withEntry(shown, entry)),
    warnings: warningsFor(config, reach, place),
    async apply() {
      const tools = await proveReach(reach);
      const before = readAgain(config, shown);
      const after = config.withEntry(before, entry);
      if (after === before) return { changed: false, tools };
      const backup = before === undefined ? undefined : keepBackup(config, before);
      await config.write(after).catch((error: unknown) => {
        if (backup) dropBackup(backup);
        throw error;
      });
      return { changed: true, backup, tools };
    },
  };
}

/** Gives the entry what it was before the last connect. What else has changed in the file since then stays. */
export function planUndo(place: Place, agent: string): ConfigPlan {
  const config = configAt(place);
  const shown = config.read();
  const entry = config.entryIn(shown);
  const backup = entry && latestBackup(config);
  const isAsMade = entry !== undefined && config.withEntry(undefined, entry) === shown;
  if (entry && !isToolracks(config, entry, backup !== undefined || isAsMade)) {
    throw new Fault(`The entry "${config.name}" in ${config.path} is not Toolrack's. It was left as it is.`);
  }
  const served = Array.isArray(entry?.args) && entry.args.at(-2) === '--agent' ? entry.args.at(-1) : agent;
  if (served !== agent) throw new Fault(`The entry "${config.name}" in ${config.path} is for the agent ${served}.`);

  const undone = (text: string | undefined): string | undefined => {
    if (!entry) return text;
    const isAllThatChanged = config.withEntry(backup?.text, entry) === text;
    return isAllThatChanged ? backup?.text : config.withEntry(text, config.entryIn(backup?.text));
  };
  return {
    ...planned(config, shown, undone(shown)),
    warnings: [],
    async apply() {
      const before = readAgain(config, shown);
      const after = undone(before);
      if (after !== before) await config.write(after);
      if (backup) dropBackup(backup.path);
      return { changed: after !== before };
    },
  };
}

/** Undoing keeps no backup, so it must not take another program's entry away. One for a URL says little of its own. */
function isToolracks({ name }: ConfigFile, entry: JsonObject, hasTraces: boolean): boolean {
  if ('command' in entry) return 'TOOLRACK_HOME' in asObject(entry.env);
  const text = JSON.stringify(entry);
  return /Bearer |bearer_token/.test(text) && (hasTraces || name === SERVER || text.includes('Bearer trk_'));
}

function configAt({ client: id, config, project, name = SERVER }: Place): ConfigFile {
  const client = findClient(id);
  if (!/^[A-Za-z][\w-]{0,63}$/.test(name)) throw new UsageFault("An entry's name has letters, digits, - and _ only.");
  if (config === '') throw new UsageFault('--config names no file.');
  if (project === undefined) return new ConfigFile(client, resolve(config ?? client.file()), name);
  if (config !== undefined) throw new UsageFault('Give --config or --project, not both.');
  if (!client.projectFile) throw new UsageFault(`${client.title} has no config for one project.`);
  return new ConfigFile(client, resolve(project, client.projectFile), name);
}

function planned(
  { client, path }: ConfigFile,
  before?: string,
  after?: string,
): Omit<ConfigPlan, 'warnings' | 'apply'> {
  return { client: client.title, file: path, diff: diffOf(path, before, after) };
}

function merged(before: JsonObject = {}, entry: JsonObject): JsonObject {
  const own = Object.entries(before).filter(([key]) => !REACH_KEYS.test(key));
  // Variables that a person added for Toolrack must not pass from another program's entry.
  const wasToolrack = 'TOOLRACK_HOME' in asObject(before.env) && 'env' in entry;
  const env = wasToolrack && { ...asObject(entry.env), ...asObject(before.env), ...homeOf(entry) };
  const named = wasToolrack && 'env_vars' in entry && unique([...asArray(before.env_vars), ...asArray(entry.env_vars)]);
  return { ...entry, ...Object.fromEntries(own), ...(env && { env }), ...(named && { env_vars: named }) };
}

function homeOf({ env }: JsonObject): JsonObject {
  return { TOOLRACK_HOME: asObject(env).TOOLRACK_HOME };
}

/** A running client writes its own file at any time. That is kept, unless it touched the entry that a person saw. */
function readAgain(config: ConfigFile, shown: string | undefined): string | undefined {
  const text = config.read();
  if (isDeepStrictEqual(config.entryIn(text), config.entryIn(shown))) return text;
  throw new Fault(`The entry in ${config.path} changed after the diff was shown. Nothing was written.`);
}

function warningsFor({ client }: ConfigFile, reach: Reach, { project }: Place): string[] {
  if ('url' in reach) {
    if ('env' in reach.token) {
      const caveat = client.expandsInFile ? ' Its own "mcp add" and "mcp remove" write the token into the file.' : '';
      return [`${client.title} must be started with ${reach.token.env} set.${caveat}`];
    }
    return [`The entry holds the agent's token${project ? ', so keep the file out of version control' : ''}.`];
  }
  const names = reach.variables?.join(', ');
  if (!names) return [];
  if (client.secrets !== 'withheld') return [`${client.title} must be started with ${names} set.`];
  return [
    `${client.title} cannot be relied on to pass on ${names}. Keep such secrets in the keychain instead (--secret-stdin).`,
  ];
}
