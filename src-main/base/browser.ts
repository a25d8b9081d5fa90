import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  // Not `start`, as cmd.exe would read the URL's ampersands.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Where this fails, a person opens the printed URL by hand. */
export function openInBrowser(url: string): void {
  const [command = 'xdg-open', ...args] = process.env.BROWSER
    ? [process.env.BROWSER]
    : (OPENERS[process.platform] ?? []);
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
