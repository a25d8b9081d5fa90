import { expect, test } from 'vitest';
import { newConnection } from '../upstream/new-connection.ts';
import { chooseAuth } from '../upstream/choose-auth.ts';
import { checkDescription } from '../tools/edits.ts';
import { NO_ADDRESS } from '../upstream/connection.ts';
import { withoutFlags } from './wording.ts';

function faultOf(work) {
  try {
    work();
  } catch (error) {
    return error.message;
  }
}

const key = (id) => ({ id, placement: { kind: 'header', name: id } });
const one = { credentials: [{ secret: { value: 'x' } }], headers: [] };

test.each([
  NO_ADDRESS,
  faultOf(() => newConnection(one, [{ request: {} }])),
  faultOf(() => checkDescription(' ')),
  chooseAuth([[{ id: 'digest' }]], one).problem,
  chooseAuth([[key('a'), key('b')]], one).problem,
])('names no flag and no command in: %s', (message) => {
  expect(message).toMatch(/--|"tools/);
  expect(withoutFlags(message)).not.toMatch(/--|"tools/);
});
