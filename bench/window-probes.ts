// What runs inside the page is given as text: it has the DOM, which this folder's types have not.
import type { Page } from '@playwright/test';
import type { App } from '../e2e/support/launch.ts';

/** From dropping the file on the window to its first row. */
export async function timeToRows({ page }: App, file: string): Promise<number> {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  await page.evaluate(`void (window.opening = new Promise((resolve) => addEventListener('drop', () => {
    const began = performance.now();
    const look = () => document.querySelector('[aria-setsize]') ? resolve(performance.now() - began) : setTimeout(look, 10);
    look();
  }, { once: true, capture: true })))`);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await input.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  return page.evaluate('window.opening');
}

/** Runs each of `steps` at the start of a frame, and times it until that frame has been laid out and painted. */
function frameTimes(page: Page, steps: string): Promise<number[]> {
  return page.evaluate(`(async () => {
    const times = [];
    for (const step of ${steps}) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      step();
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - began);
    }
    return times;
  })()`);
}

export function filterTimes(page: Page): Promise<number[]> {
  const typed = [...'get user'].map((_, at, letters) => letters.slice(0, at + 1).join(''));
  return frameTimes(
    page,
    `${JSON.stringify([...typed, ...typed.toReversed(), ''])}.map((value) => () => {
      const search = document.querySelector('[aria-label="Search operations"]');
      Object.assign(search, { value }).dispatchEvent(new Event('input', { bubbles: true }));
    })`,
  );
}

/** Each jump replaces every row in view. */
export function scrollTimes(page: Page): Promise<number[]> {
  return frameTimes(
    page,
    `Array.from({ length: 20 }, (_, jump) => () => {
      const list = document.querySelector('[role=listbox]');
      list.scrollTop = (list.scrollHeight * (jump + 1)) / 21;
      list.dispatchEvent(new Event('scroll'));
    })`,
  );
}

/** The page's mean time on the processor for a step. Unlike the clock's, it holds on a busy machine. */
export async function withProcessorTime(
  page: Page,
  steps: (page: Page) => Promise<number[]>,
): Promise<{ times: number[]; processor: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  const before = await spent();
  const times = await steps(page);
  const processor = ((await spent()) - before) / times.length;
  await session.detach();
  return { times, processor };
}

/** The longest time for which the main process could not have answered an agent. */
export async function stallsDuring({ electron }: App, work: () => Promise<unknown>): Promise<number> {
  const monitor = await electron.evaluateHandle(() => {
    const delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 5 });
    delays.enable();
    return delays;
  });
  // The monitor counts from its second tick, and notes a delay at the tick after it.
  const tick = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 50));
  await tick().then(work).then(tick);
  return monitor.evaluate((delays) => (delays.disable(), delays.max / 1e6));
}
