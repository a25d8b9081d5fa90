import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../support/command.ts';
import { newDesk } from '../support/library.ts';

const inProject = (path) => join(import.meta.dirname, '../..', path);
const squeezed = (text) => text.replace(/ +/g, ' ').trim();

/** Runs a line of shell, and gives all that it printed. A server is stopped once it has printed its URL. */
async function shell(line, cwd, env) {
  const isServer = line.startsWith('toolrack serve');
  const script = `exec 2>&1; toolrack() { ${isServer ? 'exec' : ''} "$NODE" "$COMMAND" "$@"; }; ${line}`;
  const child = spawn('sh', ['-c', script], { cwd, env: { ...env, NODE: process.execPath, COMMAND } });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (isServer) child.kill();
  });
  const [code] = await once(child, 'close');
  expect(code, `${line}\n${output}`).toBe(0);
  return output;
}

test.each(['library', 'manifests'])(
  'the examples in docs/%s.md run, and print what they show',
  async (page) => {
    const desk = await newDesk();
    cpSync(inProject('resources/demo-api.json'), ...desk.file('shop.json'));
    const blocks = [...readFileSync(inProject(`docs/${page}.md`), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];
    expect(blocks.length).toBeGreaterThan(3);
    let exported = '';
    for (const [, language, block] of blocks) {
      if (language === 'yaml') {
        desk.file(/^# (\S+)/.exec(block)[1], block);
        continue;
      }
      for (const example of block.replaceAll('\\\n', '').split(/^\$ /m).slice(1)) {
        const [line, ...shown] = example.trim().split('\n');
        if (line.startsWith('export ')) exported += `${line.slice('export '.length)} `;
        const variables = Object.fromEntries(
          exported
            .split(' ')
            .filter(Boolean)
            .map((pair) => pair.split('=')),
        );
        const output = squeezed(await shell(line, desk.folder, { ...desk.env, ...variables }));
        for (const expected of shown) expect(output).toContain(squeezed(expected));
      }
    }
    if (page !== 'manifests') return;
    for (const [kind, names] of Object.entries({ manifest: ['shop', 'stock', 'orders'], settings: ['settings'] })) {
      const check = new Ajv().compile(JSON.parse(readFileSync(inProject(`resources/${kind}.schema.json`), 'utf8')));
      for (const name of names) expect(check(load(desk.text(`${name}.yaml`))), JSON.stringify(check.errors)).toBe(true);
      expect(check({ toolrack: 1, tool: [] })).toBe(false);
    }
  },
  60_000,
);
