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
const SMALL = [1024, 700];
const LARGE = [1440, 860];
const [folder, ...named] = process.argv.slice(2);

async function resize({ electron, page }, size) {
  await electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(...to), size);
  await page.waitForFunction((width) => Math.abs(innerWidth - width) < 3, size[0]);
}

async function take(app, path, size, colorScheme) {
  const { page } = app;
  await resize(app, size);
  await page.emulateMedia({ colorScheme });
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: 'disabled' });
}

async function walk(tour) {
  const desk = await Desk.make();
  const screen = async (name, ready) => {
    await ready.waitFor({ timeout: 60_000 });
    if (!folder) return take(desk.app, join(ROOT, 'docs', 'images', `${name}.png`), [1360, 820], 'light');
    for (const size of [SMALL, LARGE]) {
      for (const scheme of ['dark', 'light']) {
        const path = resolve(process.env.INIT_CWD ?? ROOT, folder, `${tour}-${name}-${size[0]}-${scheme}.png`);
        await take(desk.app, path, size, scheme);
      }
    }
    // The tour goes on in the small window, to show whether what a step brings up comes into view.
    await resize(desk.app, SMALL);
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
