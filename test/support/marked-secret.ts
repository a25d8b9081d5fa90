// Every test that runs the command is also a test for leaks: its library, all that the command prints and all that an
// MCP client receives are searched for one secret, which tests give to Toolrack wherever they need one.
import { existsSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { everythingIn } from './folders.ts';

export const MARKED_SECRET = 'marked-s3cr3t-4f9a7c2e81b6d05a';

/** As it is, and in base64 wherever in a longer text it may begin. */
const FORMS = [MARKED_SECRET, ...[0, 1, 2].map((skip) => btoa(MARKED_SECRET.slice(skip, skip + 24)))];

export function expectNoSecret(text, where) {
  expect(
    FORMS.filter((form) => text.includes(form)),
    `The marked secret is in ${where}`,
  ).toEqual([]);
}

export function watchFolder(folder) {
  onTestFinished(() => void (existsSync(folder) && expectNoSecret(everythingIn(folder), folder)));
}

/** Listens without reading, so that the test can still read the streams in any way. */
export function watchOutput(child) {
  for (const stream of [child.stdout, child.stderr]) {
    const chunks = [];
    const push = stream.push.bind(stream);
    stream.push = (chunk) => (chunk && chunks.push(Buffer.from(chunk)), push(chunk));
    onTestFinished(() =>
      expectNoSecret(Buffer.concat(chunks), `the output of ${child.spawnargs.slice(2, 4).join(' ')}`),
    );
  }
}

/** For a transport that a client has connected to. */
export function watchMessages(transport) {
  const [messages, { onmessage }] = [[], transport];
  transport.onmessage = (message, extra) => (messages.push(message), onmessage(message, extra));
  onTestFinished(() => expectNoSecret(JSON.stringify(messages), 'an MCP message'));
}
