import { ask, type GroupToolRow } from '../app/api.ts';

/** Gives a function that reads a group's rows. After the first time, only those that have changed are sent. */
export function rowReader(): (group: string) => Promise<GroupToolRow[]> {
  let held: { id: string; rows: GroupToolRow[] } | undefined;
  return async (group) => {
    const before = held;
    const { id, rows } = await ask('library.tools', { group, held: before?.id });
    held = { id, rows: rows.map((row, index) => row ?? before!.rows[index]!) };
    return held.rows;
  };
}
