import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ensureElectron } from '../build/electron.ts';
import { freePort, polling, ROOT, startDaemon } from '../build/processes.ts';
import { electronArguments } from '../src-main/cli/electron.ts';
import { median } from './median.ts';

/** The first paint is of the whole start page. The mark is the page's own. */
const TIMES = `(() => {
  const times = ['first-contentful-paint', 'library loaded'].map((name) => performance.getEntriesByName(name)[0]);
  return times.every(Boolean) && times.map(({ startTime }) => performance.timeOrigin + startTime);
})()`;

/** Playwright's own launch holds the app until it has attached, so this attaches afterwards and reads the page's record. */
async function timeStart(env: Record<string, string>): Promise<number[]> {
  const [binary, port] = [await ensureElectron(), await freePort()];
  const args = electronArguments(ROOT, [`--remote-debugging-port=${port}`]);
  const spawned = Date.now();
  const app = startDaemon(binary, args, { env: { ...process.env, ...env } });
  try {
    await sleep(2000);
    const url = `http://127.0.0.1:${port}`;
    const targets = (): Promise<string> => fetch(`${url}/json`).then((answer) => answer.text(), String);
    await app.until(polling(async () => (await targets()).includes('toolrack://')));
    const [page] = (await chromium.connectOverCDP(url)).contexts()[0]!.pages();
    const times = (): Promise<number[] | false> => page!.evaluate(TIMES);
    await app.until(polling(async () => Boolean(await times())));
    return ((await times()) as number[]).map((time) => time - spawned);
  } finally {
    await app.stop();
  }
}

/** The first start, which makes Chromium's files, is left out. */
export async function startTimes(env: Record<string, string>, rounds: number): Promise<Record<string, string>> {
  await timeStart(env);
  const starts: number[][] = [];
  for (let round = 0; round < rounds; round++) starts.push(await timeStart(env));
  const of = (at: number): string => median(starts.map((times) => times[at]!)).toFixed(0);
  return { 'from the spawn to a usable page (ms)': of(0), 'from the spawn to the list of groups (ms)': of(1) };
}
