import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ensureElectron } from '../../build/electron.ts';
import { ROOT } from '../../build/processes.ts';
import { electronArguments } from '../../src-main/cli/electron.ts';

export interface App {
  electron: ElectronApplication;
  page: Page;
}

/** Starts the built app as `electron . ARGS` would. */
export async function launchApp(args: string[], env: Record<string, string>): Promise<App> {
  const electron = await _electron.launch({
    executablePath: await ensureElectron(),
    args: electronArguments(ROOT, args),
    // Playwright would turn the sandbox off for everyone, and not only for root.
    chromiumSandbox: true,
    env: { ...(process.env as Record<string, string>), ...env },
  });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(15_000);
  return { electron, page };
}
