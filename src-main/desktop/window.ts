import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import * as z from 'zod/mini';
import { PAGE_URL, WEB_PREFERENCES } from './hardening.ts';
import { iconAt } from './icon.ts';
import { Remembered } from './remembered.ts';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });
const placement = new Remembered('placement', z.object({ bounds, isMaximized: z.boolean() }));

/** A page that ended for one of these reasons is closing, or would end again. */
const NOT_FOR_RELOADING = ['clean-exit', 'launch-failed', 'integrity-failure'];

/** The screen that it was on may have been unplugged since. */
function onScreen(wanted: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(wanted).workArea;
  const [width, height] = [Math.min(wanted.width, area.width), Math.min(wanted.height, area.height)];
  const x = Math.max(area.x, Math.min(wanted.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(wanted.y, area.y + area.height - height));
  return { x, y, width, height };
}

export function openWindow(): BrowserWindow {
  const before = placement.read();
  const window = new BrowserWindow({
    title: 'Toolrack',
    icon: iconAt(128),
    ...(before ? onScreen(before.bounds) : { width: 1360, height: 860 }),
    minWidth: 960,
    minHeight: 600,
    autoHideMenuBar: true,
    // The page's own background, so that no white shows before it is drawn.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  if (before?.isMaximized) window.maximize();
  window.on('close', () => placement.write({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }));
  // The page holds nothing that is stored, so a crashed one is simply loaded again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading from inside this event crashes the main process.
    if (!NOT_FOR_RELOADING.includes(reason)) setImmediate(() => window.isDestroyed() || window.reload());
  });
  void window.loadURL(PAGE_URL);
  return window;
}

/** Gives the function that tells whether the page can still be asked. */
export function watchAnswering(window: BrowserWindow): () => boolean {
  let hangs = false;
  window.on('unresponsive', () => (hangs = true)).on('responsive', () => (hangs = false));
  return () => !hangs && !window.webContents.isCrashed();
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}
