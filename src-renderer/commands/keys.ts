// Keys are written as Electron's accelerators are: `CmdOrCtrl+Shift+O`.

const isMac = navigator.userAgent.includes('Mac OS');
const SHOWN: Record<string, string> = isMac ? { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥' } : { CmdOrCtrl: 'Ctrl' };

export function isPressed(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split('+');
  // A layout without Latin letters, such as Russian, has its shortcuts where the US layout has them.
  const key = /^\p{L}$/u.test(event.key) && !/[a-z]/i.test(event.key) ? event.code.replace('Key', '') : event.key;
  return (
    key?.toLowerCase() === parts.at(-1)!.toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl') &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  );
}

export function keysText(keys: string): string {
  return keys
    .split('+')
    .map((part) => SHOWN[part] ?? part)
    .join(isMac ? '' : '+');
}

export function isDialogOpen(): boolean {
  return document.querySelector('[role=dialog], [role=alertdialog]') !== null;
}

export function isInText({ target }: Event): boolean {
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
  return target instanceof Element && target.closest(fields) !== null;
}
