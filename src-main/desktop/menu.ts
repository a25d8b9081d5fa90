import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuEntry } from './contract/shell.ts';

const LINE: Item = { type: 'separator' };
const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

/** Puts the page's commands among the items that the system provides. */
export function installMenu(entries: MenuEntry[], run: (id: string) => void): void {
  // The page handles the keys, so that they do the same whether or not the menu bar is shown.
  const item = ({ id, label, keys, enabled }: MenuEntry): Item => ({
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    accelerator: keys,
    registerAccelerator: false,
    click: () => run(id),
  });
  const menu = (name: MenuEntry['menu'], ...standard: Item[]): Item => {
    const own = entries.filter((entry) => entry.menu === name).map(item);
    return {
      label: `&${name}`,
      submenu: [...own, ...(own.length > 0 && standard.length > 0 ? [LINE] : []), ...standard],
    };
  };
  const quit = item({ id: 'quit', label: 'Quit Toolrack', keys: 'CmdOrCtrl+Q', enabled: true });
  const isMac = process.platform === 'darwin';
  const appMenu: Item = {
    label: 'Toolrack',
    submenu: [...roles('about', 'services', 'hide', 'hideOthers'), LINE, quit],
  };

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [appMenu] : []),
      menu('File', { role: 'close' }, ...(isMac ? [] : [quit])),
      menu('Edit', ...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')),
      menu('View', ...roles('resetZoom', 'zoomIn', 'zoomOut'), LINE, { role: 'togglefullscreen' }),
      menu('Go'),
      { role: 'windowMenu' },
    ]),
  );
}

/** Electron has no menu for a right click, and that is how many people paste a token. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    const copy: Item = { role: 'copy', enabled: editFlags.canCopy };
    const editing: Item[] = [{ role: 'cut', enabled: editFlags.canCut }, copy, ...roles('paste', 'selectAll')];
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window });
  });
}
