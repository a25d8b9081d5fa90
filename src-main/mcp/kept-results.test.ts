import { afterEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../base/limits.ts';
import { keepResult, keptResult } from './kept-results.ts';

afterEach(() => vi.restoreAllMocks());

test("an agent's oldest results make room for its new ones, and another's stay", () => {
  const [one, other] = [Symbol(), Symbol()];
  const others = keepResult(other, 'tool', '"theirs"');
  const ids = Array.from({ length: LIMITS.keptForAgent + 1 }, (_, index) => keepResult(one, 'tool', `${index}`));
  expect(ids.map((id) => keptResult(one, id)?.data)).toEqual([undefined, ...[...ids.keys()].slice(1)]);
  expect(keptResult(one, others)).toBeUndefined();
  expect(keptResult(other, others)).toEqual({ tool: 'tool', data: 'theirs' });
});

test('large results make room sooner', () => {
  const keeper = Symbol();
  const large = JSON.stringify('x'.repeat(LIMITS.keptBytesForAgent / 2));
  const ids = [keepResult(keeper, 'tool', large), keepResult(keeper, 'tool', large)];
  expect(ids.map((id) => keptResult(keeper, id) !== undefined)).toEqual([false, true]);
});

test('a result expires', async () => {
  const keeper = Symbol();
  const id = keepResult(keeper, 'tool', '1');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + LIMITS.keptMinutes * 60_000 + 1);
  await vi.waitFor(() => expect(keptResult(keeper, id)).toBeUndefined());
});
