import { ask, type GroupToolRow, type Input } from '../app/api.ts';
import { history } from '../history/history.svelte.ts';
import { plural } from '../ui/text.ts';

type Verb = Input<'library.changeStates'>['verb'];

const DONE = { publish: 'Published', deprecate: 'Deprecated', retire: 'Retired', delete: 'Deleted' };

/** The rows that each verb has something to do for. The library refuses what it must. */
export const FITS: Record<Verb, (row: GroupToolRow) => boolean> = {
  publish: ({ state, draft }) => state !== 'published' || draft !== undefined,
  deprecate: ({ state }) => state === 'published',
  retire: ({ state }) => state === 'published' || state === 'deprecated',
  delete: ({ state, draft }) => state === 'retired' || draft !== undefined,
};

export function addressOf({ group, name }: { group: string; name: string }): string {
  return `${group}/${name}`;
}

export function describeRows(rows: GroupToolRow[]): string {
  return rows.length === 1 ? rows[0]!.name : plural(rows.length, 'tool');
}

export function changeStates(verb: Verb, rows: GroupToolRow[], version?: string): Promise<void> {
  return history.perform(`${DONE[verb]} ${describeRows(rows)}`, async () => {
    const moves = await ask('library.changeStates', { verb, names: rows.map(addressOf), version });
    // What agents have seen never becomes a draft again.
    if (verb === 'publish' || verb === 'delete') return;
    return () =>
      ask(
        'library.restoreStates',
        moves.map(({ to, ...move }) => move),
      );
  });
}
