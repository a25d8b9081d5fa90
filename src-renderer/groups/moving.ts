// Moves tools between hand-made groups. A tool never leaves its home, so from there it is only added.
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { ask, type GroupToolRow } from '../app/api.ts';
import { history } from '../history/history.svelte.ts';
import { addressOf, describeRows } from './lifecycle.ts';

const TYPE = 'application/x-toolrack-tools';

export interface Load {
  rows: GroupToolRow[];
  /** The hand-made group that they leave. */
  from?: string;
}

/** Kept here and not in the drag's data, so that no other program can drop tools into a group. */
let dragged: Load | undefined;

/** Without `to`, they only leave. */
export function moveTools({ rows, from }: Load, to?: string): Promise<void> {
  const tools = rows.map(addressOf);
  const what = describeRows(rows);
  const label = to === undefined ? `Took ${what} out of ${from}` : `${from ? 'Moved' : 'Added'} ${what} to ${to}`;
  return history.perform(label, async () => {
    const added = await ask('library.moveTools', { from, to, tools });
    return async () => {
      await ask('library.moveTools', { from: to, tools: added });
      await ask('library.moveTools', { to: from, tools });
    };
  });
}

export function startDrag(load: Load, { dataTransfer, currentTarget }: DragEvent): void {
  dragged = load;
  dataTransfer?.setData(TYPE, describeRows(load.rows));
  currentTarget?.addEventListener('dragend', () => (dragged = undefined), { once: true });
}

/** Makes an element take tools for `group`. It has `data-over` while they are above it. */
export function dropTarget(group: string): Attachment<HTMLElement> {
  return (element) => {
    const loadOf = ({ dataTransfer }: DragEvent): Load | undefined =>
      dataTransfer?.types.includes(TYPE) && dragged?.from !== group ? dragged : undefined;
    const stops = [
      on(
        element,
        'dragover',
        (event) => element.toggleAttribute('data-over', !!loadOf(event)) && event.preventDefault(),
      ),
      on(element, 'dragleave', () => element.removeAttribute('data-over')),
      on(element, 'drop', (event) => {
        element.removeAttribute('data-over');
        const load = loadOf(event);
        if (load) void history.reporting(() => moveTools(load, group));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
