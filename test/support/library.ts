import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { newToolrack } from './command.ts';
import { notes } from './documents.ts';
import { fileWith, folderWith } from './folders.ts';
import { MARKED_SECRET } from './marked-secret.ts';
import { startUpstream } from './upstream.ts';

export const SECRET = MARKED_SECRET;

/** Words, or a list where a word has a space in it. */
const argumentsOf = (parts) => parts.flatMap((part) => (typeof part === 'string' ? part.split(' ') : part));

/** The built command with a library, a folder of files and a recording upstream, all gone when the test ends. */
export async function newDesk(variables = {}) {
  const toolrack = newToolrack({ API_TOKEN: SECRET, ...variables });
  const folder = folderWith();
  const upstream = await startUpstream();
  const desk = {
    ...toolrack,
    folder,
    upstream,
    at: ['--base-url', upstream.url, '--allow-private'],
    /** Writes a file, and gives its path as an argument. */
    file(name, content) {
      if (content !== undefined) {
        writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
      }
      return [join(folder, name)];
    },
    text: (name) => readFileSync(join(folder, name), 'utf8'),
    ok: (...parts) => toolrack.json(argumentsOf(parts)),
    withSecret: (...parts) => toolrack.json([...argumentsOf(parts), '--secret-stdin'], { input: `${SECRET}\n` }),
    /** Expects this exit code, and gives the diagnostics. */
    async fails(code, ...parts) {
      const result = await toolrack.run(argumentsOf(parts));
      expect(result.code, result.stderr).toBe(code);
      expect(result.stderr).not.toContain('unexpected fault');
      return result.stderr;
    },
    /** Imports with the upstream as its base URL, and gives the plan. */
    import: (document = notes(), ...parts) =>
      desk.ok('import', desk.file('api.json', document), desk.at, '--yes', ...parts),
    /** Calls, and gives the request that arrived. */
    async call(address, args = {}, ...parts) {
      await desk.ok('call', [address, '--args', JSON.stringify(args)], '--yes', ...parts);
      return upstream.requests.at(-1);
    },
    /** Each version, as `NAME VERSION STATE`. */
    async states(...parts) {
      const { tools } = await desk.ok('tools list', ...parts);
      return tools.map(({ name, version, state }) => `${name} ${version} ${state}`);
    },
  };
  return desk;
}

/** The built command, with the drafts of `notes` at this upstream, whose key is `upstream-key`. */
export async function withNotes({ url }) {
  const toolrack = newToolrack({ NOTES_KEY: 'upstream-key' });
  const connection = ['--base-url', url, '--allow-private', '--secret-env', 'NOTES_KEY'];
  await toolrack.json(['import', fileWith(notes()), ...connection, '--yes']);
  return toolrack;
}

/** The API's tools among those that a client is offered. */
export const listed = async (client) => (await client.listTools()).tools.filter(({ name }) => name !== 'query_result');

export const actionsOf = ({ plan }) => Object.fromEntries(plan.map(({ tool, action }) => [tool, action]));
export const rowOf = ({ plan }, name) => plan.find(({ tool }) => tool === name);

/** `notes`, after `change` has been at it. */
export function notesWith(change, version = '1') {
  const document = structuredClone(notes({ info: { title: 'Notes', version } }));
  change(document.paths, document);
  return document;
}

/** The files of a library that its root does not name. */
export function straysIn(home) {
  const root = readFileSync(join(home, 'library.json'), 'utf8');
  return [
    ...readdirSync(home).filter((name) => !['library.json', 'lock', 'objects', 'activity'].includes(name)),
    ...readdirSync(join(home, 'objects')).filter((name) => !root.includes(`"${name.replace(/\.json$/, '')}"`)),
  ];
}
