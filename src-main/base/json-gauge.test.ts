import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonGauge } from './json-gauge.ts';

const depthOf = (value) =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

test('signs within strings do not count, wherever the text is cut', () => {
  const signs = fc.string({ unit: fc.constantFrom(...'[]{}"\\\né') });
  fc.assert(
    fc.property(signs, fc.jsonValue(), fc.integer({ min: 1, max: 7 }), (text, value, step) => {
      const bytes = Buffer.from(JSON.stringify([text, value]));
      const gauge = new JsonGauge();
      for (let at = 0; at < bytes.length; at += step) gauge.add(bytes.subarray(at, at + step));
      expect(gauge.deepest).toBe(depthOf([value]));
    }),
    { seed: 1, numRuns: 500 },
  );
});
