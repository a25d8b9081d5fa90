import { app, Menu, Notification, Tray, type BrowserWindow } from 'electron';
import type { ServerState } from './contract/views.ts';
import { iconAt } from './icon.ts';
import { bringToFront } from './window.ts';

/** Keeps the app, and so the server, running when its window is closed. Gives the function that shows a new state. */
export function keepInTray(window: BrowserWindow, quit: () => void): (state: ServerState) => void {
  const tray = new Tray(iconAt(process.platform === 'darwin' ? 18 : 32));
  const show = (): void => bringToFront(window);
  // On macOS a click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', show);
  app.on('activate', show);

  // Held here, as one that is collected as garbage no longer reports a click.
  let notice: Notification | undefined;
  const hide = (): void => {
    window.hide();
    // Not on the event `hide`, which macOS also sends when another window covers this one.
    if (notice || !Notification.isSupported()) return;
    const body = 'Agents can still call their tools. Start Toolrack again, or use its tray icon, to open it or quit.';
    notice = new Notification({ title: 'Toolrack is still running', body, silent: true });
    notice.on('click', show).show();
  };

  let isQuitting = false;
  app.on('before-quit', () => (isQuitting = true));
  // Hidden and not destroyed, so that an unsaved import is still there.
  window.on('close', (event) => {
    if (isQuitting) return;
    event.preventDefault();
    // Hiding a window in full screen would leave that screen black on macOS.
    if (window.isFullScreen()) window.once('leave-full-screen', hide).setFullScreen(false);
    else hide();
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
