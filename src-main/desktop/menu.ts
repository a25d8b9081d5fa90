import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from './contract/bridge.ts';

export function installMenu(send: (command: Command) => void): void {
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => send(command),
  });
  const isMac = process.platform === 'darwin';
  const line: Item = { type: 'separator' };
  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        item('Open a Document…', 'openFile', 'CmdOrCtrl+O'),
        item('Try the Sample API', 'openSample'),
        item('Add an Agent…', 'addAgent', 'CmdOrCtrl+N'),
        line,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('Search the List', 'find', 'CmdOrCtrl+F'),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        line,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus));
}
