import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, clipboard, dialog, Menu } from 'electron';
import { allFinished, hasUnfinished } from '../base/ending.ts';
import { messageOf } from '../base/fault.ts';
import { Library } from '../library/store.ts';
import { settleAppCommand } from './agent-command.ts';
import { APP_ID } from './app-id.ts';
import { Approvals } from './approvals.ts';
import type { Source } from './contract/import.ts';
import { chooseFile, chooseFolder } from './dialogs.ts';
import { hardenApp, hardenSession } from './hardening.ts';
import { sendEvent, serveRequests } from './ipc.ts';
import { installMenu, offerTextMenu } from './menu.ts';
import { recentSources, sourceFrom } from './opening.ts';
import { Router } from './router.ts';
import { Sample } from './sample.ts';
import { Server } from './server.ts';
import { agentFrom, serveStdio } from './stdio.ts';
import { keepInTray } from './tray.ts';
import { bringToFront, openWindow, watchAnswering } from './window.ts';

const library = new Library();
/** Named on a command line, and not yet taken by the page. */
let waiting = sourceFrom(process.argv, process.cwd());

const stdioAgent = agentFrom(process.argv);
if (stdioAgent !== undefined) serveStdio(library.home, stdioAgent);
else {
  start().catch((error: unknown) => {
    dialog.showErrorBox('Toolrack could not start', messageOf(error));
    app.exit(1);
  });
}

async function start(): Promise<void> {
  // Electron's single-instance lock lives in this folder, which makes it one app for each library.
  const userData = join(library.home, 'window');
  mkdirSync(userData, { recursive: true, mode: 0o700 });
  app.setPath('userData', userData);
  settleAppCommand(library.home, app.isPackaged);
  if (!app.requestSingleInstanceLock({ source: waiting })) return app.quit();

  app.on('will-quit', (event) => {
    if (!hasUnfinished()) return;
    event.preventDefault();
    void allFinished().then(() => app.quit());
  });

  // macOS names the document of an "Open With" here, and not on the command line. It may do so before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer({ kind: 'file', path });
  });
  hardenApp();
  // Electron would build its own menu, only to have it replaced.
  Menu.setApplicationMenu(null);
  // Windows shows notifications only for the id that the installer gave the shortcut.
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath);
  await app.whenReady();
  hardenSession();

  const window = openWindow();
  const page = window.webContents;
  const isAnswering = watchAnswering(window);
  // The page asks before quitting discards an import, unless it is in no state to.
  const run = (id: string): void => (id === 'quit' && !isAnswering() ? app.quit() : sendEvent(page, 'command', id));
  const showInTray = keepInTray(window, () => run('quit'));
  const server = new Server((state) => {
    sendEvent(page, 'serverChanged', state);
    showInTray(state);
  });
  const sample = new Sample(library);
  const approvals = new Approvals(window);
  const router = new Router(window, {
    'app.setMenu': (entries) => installMenu(entries, run),
    'app.showWindow': () => bringToFront(window),
    'app.quit': () => app.quit(),
    'app.server': () => server.state,
    'app.retryServer': () => server.retry(),
    'app.chooseFile': () => chooseFile(window),
    'app.chooseFolder': ({ title }) => chooseFolder(window, title),
    'app.recent': () => recentSources.read() ?? [],
    'app.setRecent': (locations) => recentSources.write(locations),
    'app.takeSource': () => {
      const source = waiting;
      waiting = undefined;
      return source;
    },
    'app.startSample': () => sample.start(),
    'app.sampleProblem': ({ group }) => sample.problemOf(group),
    'app.approvals': () => approvals.list(),
    'app.answerApproval': ({ id, approve }) => approvals.answer(id, approve),
    'app.copy': (text) => clipboard.writeText(text),
  });
  if (waiting) router.prepareImport();
  serveRequests((request) => router.route(request));
  installMenu([], run);
  offerTextMenu(window);

  library.watch(() => {
    sendEvent(page, 'libraryChanged', undefined);
    void sample.resume();
  });
  app.on('second-instance', (_event, _argv, _folder, data) => offer((data as { source?: Source }).source));

  // The page gets the processor first. The event comes whether or not it could be loaded.
  await Promise.all([once(page, 'did-stop-loading'), approvals.start(library.home)]);
  server.start();
  router.prepareImport();
  await sample.resume();
}

function offer(source: Source | undefined): void {
  waiting = source ?? waiting;
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return;
  sendEvent(window.webContents, 'sourceWaiting', undefined);
  bringToFront(window);
}
