import { app, Menu, nativeImage, Notification, Tray, type BrowserWindow } from 'electron';
import type { ServerState } from './contract/views.ts';
import { bringToFront, ICON } from './window.ts';

/** Keeps the app, and so the server, running when its window is closed. Gives the function that shows a new state. */
export function keepInTray(window: BrowserWindow, quit: () => void): (state: ServerState) => void {
  const size = process.platform === 'darwin' ? 18 : 32;
  const tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: size, height: size }));
  const show = (): void => bringToFront(window);
  tray.on('click', show);
  app.on('activate', show);

  let isQuitting = false;
  app.on('before-quit', () => (isQuitting = true));
  // Hidden and not destroyed, so that an unsaved import is still there.
  window.on('close', (event) => {
    if (isQuitting) return;
    event.preventDefault();
    window.hide();
  });
  window.once('hide', () => {
    if (isQuitting || !Notification.isSupported()) return;
    const body = 'Agents can still call their tools. Start Toolrack again, or use its tray icon, to open it or quit.';
    new Notification({ title: 'Toolrack is still running', body, silent: true }).on('click', show).show();
  });

  return (state) => {
    const label =
      state.status === 'serving'
        ? `MCP server running at ${state.url}`
        : `MCP server ${state.status === 'starting' ? 'starting' : 'not running'}`;
    tray.setToolTip(`Toolrack: ${label}`);
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label, enabled: false },
        { type: 'separator' },
        { label: 'Open Toolrack', click: show },
        { label: 'Quit Toolrack', click: quit },
      ]),
    );
  };
}
