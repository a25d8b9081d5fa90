import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleNames, snakeCase, startingWithLetter } from './names.ts';

test.each([
  ['listOrders', 'list_orders'],
  ['repos/get-readme', 'repos_get_readme'],
  ['getHTTPStatus', 'get_http_status'],
  ['listURLs', 'list_urls'],
  ['créerÉlève', 'creer_eleve'],
  ['getV2Users', 'get_v2_users'],
])('%s is %s', (id, name) => expect(snakeCase(id)).toBe(name));

const wishes = fc
  .array(fc.oneof(fc.constantFrom('list', 'List', '2fa', 'x'.repeat(60)), fc.string({ maxLength: 80, size: 'large' })))
  .map((ids) => ids.map((id, index) => ({ name: startingWithLetter(snakeCase(id), 'op'), identity: `GET /${index}` })));

test('names are valid and unique, and depend on neither order nor unrelated operations', () => {
  fc.assert(
    fc.property(wishes, (all) => {
      const names = settleNames(all);
      for (const name of names) expect(name).toMatch(/^[a-z][a-z0-9_]{0,45}$/);
      expect(new Set(names).size).toBe(all.length);
      expect(settleNames(all.toReversed())).toEqual(names.toReversed());
      expect(settleNames([{ name: 'something_else', identity: 'PUT /' }, ...all]).slice(1)).toEqual(names);
    }),
    { seed: 2027 },
  );
});

test('a third operation in a clash does not move the names of the first two', () => {
  const clashing = ['GET /a', 'GET /b', 'GET /c'].map((identity) => ({ name: 'list', identity }));
  expect(settleNames(clashing).slice(1)).toEqual(settleNames(clashing.slice(1)));
});
