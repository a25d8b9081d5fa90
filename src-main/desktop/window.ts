import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { PAGE_URL, WEB_PREFERENCES } from './hardening.ts';

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Toolrack',
    icon: join(import.meta.dirname, '..', '..', 'resources', 'icon.png'),
    width: 1360,
    height: 860,
    minWidth: 960,
    minHeight: 600,
    autoHideMenuBar: true,
    // The page's own background, so that no white shows before it is drawn.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  // The page holds nothing that is stored, so a crashed one is simply loaded again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading from inside this event crashes the main process.
    if (['crashed', 'oom', 'killed'].includes(reason)) setImmediate(() => window.isDestroyed() || window.reload());
  });
  void window.loadURL(PAGE_URL);
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
