import { readFileSync } from 'node:fs';
import * as yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { eventsOf } from './yaml-events.ts';

const AWKWARD = `# A comment
---
plain: one
  two
"quoted key": "one
  fake: two"
literal: |+
  fake: one
  - two

folded: >-
    one

    two
list:
- a
- 'b': 1
  c:
  - - d
    - e
  -
    f: 2
-
- [g,
   h, {i: j,
   k: l}]
- |
  text
&key anchored: &value
  !!str tagged: !!int 1
  # between: entries
  alias: *key
? explicit
: a: 1
  b: 2
? x: 1
  y: 2
: 3
empty:
merged:
  <<: *value
  last: 1
---
  indented: 1
  second: 2
`;
const example = (name) =>
  readFileSync(new URL(`../../../node_modules/@readme/oas-examples/${name}.yaml`, import.meta.url), 'utf8');
// A piece does not see how its document ends.
const plain = (events) => events.map(({ explicitEnd: _, ...event }) => event);

test.each([
  ['every kind of node', AWKWARD, Array.from({ length: 90 }, (_, index) => index + 1)],
  ['Windows line ends', AWKWARD.replaceAll('\n', '\r\n'), [1, 7, 30]],
  ['a real document', example('3.1/yaml/train-travel'), [1, 100, 3000]],
])('pieces give the events of the whole: %s', (_, text, lengths) => {
  const whole = plain(yaml.parseEvents(text, {}));
  for (const length of lengths) {
    const batches = [...eventsOf(text, length)];
    expect(batches.length).toBeGreaterThan(1);
    expect(plain(batches.flat())).toEqual(whole);
  }
});

test('a fault in a later piece has its place in the whole', () => {
  const text = `a:\n${Array.from({ length: 50 }, (_, index) => `  k${index}: 1\n`).join('')} wrong: 1\nb: 2\n`;
  expect(() => [...eventsOf(text, 20)]).toThrow(/bad indentation.*\(52:2\)/);
});
