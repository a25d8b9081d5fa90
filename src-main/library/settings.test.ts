import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addAgent, agentWithToken } from './agents.ts';
import { configureAgent } from './settings.ts';
import { Library } from './store.ts';

test("an agent's token outlasts a change of its mode, and ends for good when a variable takes its place", async () => {
  const library = new Library(mkdtempSync(join(tmpdir(), 'toolrack-settings-')));
  onTestFinished(() => rmSync(library.home, { recursive: true }));
  const other = 'a-token-from-the-environment';
  vi.stubEnv('CLERK_TOKEN', other);
  const { token } = await addAgent(library, { name: 'clerk', grants: [] });
  const working = () => library.read(({ root }) => [token, other].filter((each) => agentWithToken(root, each)));

  await configureAgent(library, 'clerk', { mode: 'search' });
  expect(working()).toEqual([token]);
  await configureAgent(library, 'clerk', { mode: 'search', tokenEnv: 'CLERK_TOKEN' });
  expect(working()).toEqual([other]);
  await configureAgent(library, 'clerk', { mode: 'search' });
  expect(working()).toEqual([]);
});
