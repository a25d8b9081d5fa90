import { expect, test } from 'vitest';
import { Limiter } from './limiter.ts';

function callsAt(limiter, limits, now, tries) {
  let made = 0;
  while (made < tries && !limiter.excess(limits, now)) {
    limiter.start();
    limiter.end();
    made++;
  }
  return made;
}

test("a minute's calls may come at once, and then come back evenly", () => {
  const [limiter, limits] = [new Limiter(), { callsPerMinute: 6 }];
  expect(callsAt(limiter, limits, 0, 100)).toBe(6);
  expect(limiter.excess(limits, 1500).retrySeconds).toBe(9);
  expect(callsAt(limiter, limits, 25_000, 100)).toBe(2);
  expect(callsAt(limiter, limits, 3_600_000, 100)).toBe(6);
});

test('calls that were made with no rate do not count against a later one', () => {
  const limiter = new Limiter();
  expect(callsAt(limiter, {}, 0, 1000)).toBe(1000);
  expect(callsAt(limiter, { callsPerMinute: 10 }, 6000, 100)).toBe(10);
});
