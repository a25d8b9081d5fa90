import { expect, test } from 'vitest';
import * as z from 'zod';
import { manifestSchema } from './manifest.ts';
import { settingsSchema } from './settings.ts';

// After a change to a schema, `vitest run --update` on this file writes the shipped one again.
test.each([
  ['manifest', manifestSchema],
  ['settings', settingsSchema],
])('the JSON Schema that is shipped for a %s file is the one that is checked', async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../../../resources/${name}.schema.json`);
});
