import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { chooseAuth } from '../upstream/choose-auth.ts';
import { newConnection } from '../upstream/new-connection.ts';
import { withoutFlags } from './wording.ts';

const CORE = join(import.meta.dirname, '..');
const COMMAND_WORDS = /(^| |\()--[a-z]|"(toolrack|tools|groups|agents) [a-z]|toolrack connections/;
/** Their texts are for the command, for agents or for files, and the window shows none as a message of its own. */
const NOT_SHOWN =
  /\.test\.ts$|^(cli|desktop|demo|export\/runtime|clients\/entries|mcp\/approval|manifest\/(schema|write))\b/;

/** Each text of a file that is a sentence or part of one, with X for what is put into it. */
function textsIn(file) {
  const texts = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) texts.push(node.text);
    if (ts.isTemplateExpression(node)) {
      texts.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('X'));
    }
    ts.forEachChild(node, visit);
  };
  const source = readFileSync(join(CORE, file), 'utf8');
  if (COMMAND_WORDS.test(source)) visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest));
  return texts.filter((text) => text.split(' ').length > 2);
}

test('no message of the core names a flag or a command once it is in the window', () => {
  const files = readdirSync(CORE, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  const messages = files
    .filter((file) => file.endsWith('.ts') && !NOT_SHOWN.test(file))
    .flatMap(textsIn)
    // The window never names a client's config by its file.
    .filter((text) => COMMAND_WORDS.test(text) && !text.includes('--config'));
  expect(messages.length).toBeGreaterThan(20);
  expect(messages.map(withoutFlags).filter((text) => COMMAND_WORDS.test(text))).toEqual([]);
});

function oauthFault(settings, tools = []) {
  try {
    newConnection({ baseUrl: 'https://api.example.com', oauth: { clientId: 'a', ...settings } }, tools);
  } catch (error) {
    return error.message;
  }
}

const key = (id) => ({ id, placement: { kind: 'header', name: id } });
const elsewhere = { id: 'o', oauth: { authorizationCode: { tokenUrl: 'https://id.example.com/t' } } };
const tokenUrl = 'https://api.example.com/t';

// These put a flag in as they run, so the source does not show it.
test.each([
  [oauthFault({}), 'The document has no usable token URL for OAuth. Enter one.'],
  [oauthFault({ tokenUrl: 'x' }), 'The token URL takes a full'],
  [oauthFault({ tokenUrl, authorizationUrl: 'http://example.com' }), 'at example.com. Enter an https:// URL.'],
  [oauthFault({}, [{ request: { security: [[elsewhere]] } }]), 'enter it as the token URL: https://id.example.com/t'],
  [
    chooseAuth([[key('a'), key('b')]], { credentials: [{ secret: { value: 'x' } }], headers: [] }).problem,
    'for each. Add what is missing to the connection.',
  ],
])('%s', (message, words) => {
  expect(withoutFlags(message)).toContain(words);
  expect(withoutFlags(message)).not.toMatch(COMMAND_WORDS);
});
