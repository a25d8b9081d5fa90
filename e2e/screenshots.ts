// Usage: npm run screenshots [-- FOLDER [TOUR...]]
// With no folder, it makes the pictures in docs/images. With one, it puts every screen there, light and dark, at 1024 and
// 1440 wide, to be looked over.
//
// Each file in screens/ is a tour. It exports `tour(desk, screen)`, opens the app on the desk, and at each stop calls
// `screen(name, locator)`, which waits for the locator and takes the pictures.
import { readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { ROOT } from '../build/processes.ts';
import { Desk } from './support/desk.ts';

const README = 'readme';
const [folder, ...named] = process.argv.slice(2);

async function take(electron, page, path, size, colorScheme) {
  await electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(...to), size);
  await page.waitForFunction((width) => Math.abs(innerWidth - width) < 3, size[0]);
  await page.emulateMedia({ colorScheme });
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: 'disabled' });
}

async function walk(tour) {
  const desk = await Desk.make();
  const screen = async (name, ready) => {
    await ready.waitFor({ timeout: 60_000 });
    const { electron, page } = desk.app;
    if (!folder) return take(electron, page, join(ROOT, 'docs', 'images', `${name}.png`), [1360, 820], 'light');
    for (const [width, height] of Object.entries({ 1024: 700, 1440: 860 })) {
      for (const scheme of ['dark', 'light']) {
        const path = resolve(process.env.INIT_CWD ?? ROOT, folder, `${tour}-${name}-${width}-${scheme}.png`);
        await take(electron, page, path, [Number(width), height], scheme);
      }
    }
  };
  try {
    await (await import(`./screens/${tour}.ts`)).default(desk, screen);
  } finally {
    await desk.clear();
  }
}

const all = readdirSync(join(ROOT, 'e2e', 'screens')).map((file) => parse(file).name);
const chosen = named.length > 0 ? named : all.filter((tour) => tour !== README);
for (const tour of folder ? chosen : [README]) await walk(tour);
