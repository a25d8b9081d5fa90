// Every command that the README or a page under docs/ shows is run, and every one that they mention exists.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from './support/command.ts';
import { commandRunBy, wordsOf } from './support/declared.ts';
import { notes } from './support/documents.ts';
import { folderWith } from './support/folders.ts';
import { newDesk } from './support/library.ts';
import { commandAt, inProject, mentionsOf, PAGES, stepsOf } from './support/manual.ts';
import { browse, CLIENT_SECRET, startProvider } from './support/provider.ts';

const DEMO = readFileSync(inProject('resources/demo-api.json'), 'utf8');
const EVERYTHING = inProject('node_modules/@modelcontextprotocol/server-everything/dist/index.js');
const squeezed = (text) => text.replace(/ +/g, ' ').trim();

/** Runs a line of shell, and gives all that it printed. What goes on for ever is stopped once it has printed. */
async function shell(line, cwd, env) {
  const isEndless = /^toolrack (serve|activity .*--follow)/.test(line);
  const child = spawn('sh', ['-c', `exec 2>&1; ${isEndless ? 'exec ' : ''}${line}`], {
    cwd,
    env,
    stdio: ['ignore', 'pipe'],
  });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (isEndless) child.kill();
    const signIn = /Sign in at (\S+)/.exec(chunk)?.[1];
    if (signIn) void browse(signIn);
  });
  const [code, signal] = await once(child, 'close');
  expect(isEndless && signal ? 0 : code, `${line}\n${output}`).toBe(0);
  return output;
}

/** The sample API as `api.yaml` stands for any document, with a tag and a security scheme for examples to name. */
function anyDocument(url, issuer) {
  const document = { ...JSON.parse(DEMO), servers: [{ url }], security: [{ token: [] }] };
  document.paths['/plants'].get.tags = ['issues', 'orders'];
  const tokenUrl = `${issuer}/token`;
  const flows = {
    clientCredentials: { tokenUrl, scopes: {} },
    authorizationCode: { tokenUrl, authorizationUrl: `${issuer}/auth`, scopes: {} },
  };
  const token = issuer ? { type: 'oauth2', flows } : { type: 'http', scheme: 'bearer' };
  if (issuer) document.security = [{ token: ['openid'] }];
  return { ...document, components: { ...document.components, securitySchemes: { token } } };
}

/** A reader's computer, with what these lines take for granted. All that they reach is on loopback. */
async function computerFor(lines) {
  const text = lines.join('\n');
  const desk = await newDesk();
  const bin = folderWith({
    toolrack: `#!/bin/sh\nexec '${process.execPath}' '${COMMAND}' "$@"\n`,
    npx: `#!/bin/sh\nexec '${process.execPath}' '${EVERYTHING}' stdio\n`,
  });
  for (const name of ['toolrack', 'npx']) chmodSync(join(bin, name), 0o755);
  const document = anyDocument(desk.upstream.url, text.includes('--client-id') && (await startProvider()).url);
  for (const name of ['api.yaml', 'api.json']) desk.file(name, document);
  desk.file('shop.json', DEMO);
  const store = (file, group) => desk.ok('import', file, '--group', group, desk.at, '--publish --yes');
  if (/\bshop\b/.test(text)) await store(desk.file('api.yaml'), 'shop');
  if (/\bnotes\b|mcp register/.test(text)) await store(desk.file('notes.json', notes()), 'notes');

  // Another MCP server, for the examples to register: Toolrack's own.
  const isRegistering = /mcp register http/.test(text);
  const { token } = isRegistering ? await desk.ok('agents add remote --grant notes') : { token: 'any-example-secret' };
  const mcpUrl = isRegistering && (await desk.serve());
  const variables = [...text.matchAll(/-env ([A-Z_]+)/g)].map(([, name]) => [name, token]);
  const home = folderWith();
  const env = {
    ...desk.env,
    ...Object.fromEntries(variables),
    ...Object.fromEntries(
      ['HOME', 'XDG_CONFIG_HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME'].map((name) => [name, home]),
    ),
    CLIENT_SECRET,
    PATH: bin + delimiter + process.env.PATH,
    VSCODE_PORTABLE: home,
    BROWSER: 'true',
    TOOLRACK_PORT: '0',
    // An example that names another host gets no further than this.
    https_proxy: desk.upstream.url,
  };
  /** The line as it runs here: with the reader's yes, and with the server's real address. */
  const adapted = (line) =>
    line
      .replace(/(?<=mcp register )https:\S+/, `${mcpUrl} --allow-private`)
      .replace(/(?<=toolrack )[a-z].*/, (rest) => {
        const [path, command] = commandAt(rest);
        return command?.options.some(({ long }) => long === '--yes') ? rest.replace(path, `${path} --yes`) : rest;
      });
  return { desk, env, adapted };
}

/** A mention is run too if it is complete, and needs no window. */
async function runnableMentions(page) {
  const lines = [];
  for (const { text, isSpelled } of mentionsOf(page)) {
    if (!isSpelled || /^open|\[|\b[A-Z]{3,}\b/.test(text)) continue;
    const isComplete = await commandRunBy(wordsOf(text)).catch((error) => error.code === 'commander.version');
    if (isComplete && text !== 'export') lines.push(`toolrack ${text}`);
  }
  return [...new Set(lines)].map((line) => ({ line }));
}

const shown = await Promise.all(
  PAGES.map(async (page) => [page, [...stepsOf(page), ...(await runnableMentions(page))]]),
);

test.each(shown.filter(([, steps]) => steps.length > 0))(
  'the commands in %s run, and print what they show',
  async (_, steps) => {
    const { desk, env, adapted } = await computerFor(
      steps.flatMap(({ line, isWhole }) => (line && !isWhole ? line : [])),
    );
    for (const { file, text, line, shown = [], isWhole } of steps) {
      if (file) desk.file(file, text);
      else if (line.startsWith('export '))
        Object.assign(
          env,
          Object.fromEntries(
            wordsOf(line)
              .slice(1)
              .map((pair) => pair.split('=')),
          ),
        );
      else {
        // The examples of an `sh` block may be alternatives, and an export overwrites nothing.
        const out = !isWhole && /^toolrack export .*--out (\w\S*)/.exec(line)?.[1];
        if (out) rmSync(join(desk.folder, out), { recursive: true, force: true });
        const output = squeezed(await shell(isWhole ? line : adapted(line), desk.folder, env));
        for (const expected of shown) expect(output).toContain(squeezed(expected));
      }
    }
  },
  180_000,
);

test.each(PAGES)('each command and flag that %s mentions exists', (page) => {
  const unknown = mentionsOf(page).flatMap(({ text }) => {
    if (/^(COMMAND|--version|--help)/.test(text)) return [];
    const [path, command] = commandAt(text);
    if (!command || (command.commands.length > 0 && /^ [a-z]/.test(text.slice(path.length)))) return text;
    const known = [command, ...command.commands].flatMap(({ options }) => options.map(({ long }) => long));
    const flags = text.split(' -- ')[0].match(/--[a-z][\w-]*/g) ?? [];
    return flags.filter((flag) => flag !== '--help' && !known.includes(flag)).map((flag) => `${path} ${flag}`);
  });
  expect(unknown).toEqual([]);
});

test("the manual's files fit the JSON Schemas that are shipped for editors", () => {
  const [manifest, settings] = ['manifest', 'settings'].map((kind) =>
    new Ajv().compile(JSON.parse(readFileSync(inProject(`resources/${kind}.schema.json`), 'utf8'))),
  );
  const files = PAGES.flatMap(stepsOf).filter(({ text }) => /^toolrack: /m.test(text));
  expect(files.length).toBeGreaterThan(2);
  for (const { file, text } of files) {
    const check = file.startsWith('settings') ? settings : manifest;
    expect(check(load(text)), JSON.stringify(check.errors)).toBe(true);
  }
  expect([manifest, settings].map((check) => check({ toolrack: 1, tool: [] }))).toEqual([false, false]);
});
