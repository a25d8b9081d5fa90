/* eslint-disable svelte/prefer-svelte-reactivity -- a SvelteSet would keep a signal for each of 20,000 keys */
import type { Row } from '../app/api.ts';
import type { Tone } from '../ui/tone.ts';
import type { Risk } from './risk.ts';
import { findAmong, wordsOf, type Searchable } from './search.ts';

/** The word beside a row's risk: its status, its state or what a plan does with it. */
export type Mark = keyof typeof MARK_TONES;

export const MARK_TONES = {
  degraded: 'amber',
  unsupported: 'plain',
  draft: 'accent',
  published: 'plain',
  deprecated: 'amber',
  retired: 'plain',
  create: 'accent',
  update: 'accent',
  unchanged: 'plain',
  blocked: 'red',
  removed: 'amber',
  skipped: 'plain',
  breaking: 'red',
  approval: 'amber',
  'not granted': 'plain',
} satisfies Record<string, Tone>;

/** How one kind of row appears in a list. */
export interface Columns<R extends Row> {
  key(row: R): string | number;
  title(row: R): string;
  note(row: R): string;
  mark: (row: R) => Mark | undefined;
  /** More text to find it by. */
  keywords?(row: R): string[];
  /** Absent in a list without selection. */
  selectable?: (row: R) => boolean;
}

/** A list's filter, selection and current row. Rows and sets are replaced whole: 20,000 deep proxies would be slow. */
export class List<R extends Row> {
  readonly columns: Columns<R>;
  readonly #rows: () => R[];

  search = $state('');
  risk = $state<Risk>();
  mark = $state<Mark>();
  method = $state<string>();
  tag = $state<string>();
  /** A part of the rows that was picked elsewhere, such as in the risk view. */
  scope = $state.raw<{ label: string; fits(row: R): boolean }>();
  #currentKey = $state<string | number>();
  #selectedKeys = $state.raw<ReadonlySet<string | number>>(new Set());

  readonly #searchable = $derived.by(() =>
    this.rows.map((row): Searchable => {
      const [name, note] = [row.name.toLowerCase(), this.columns.note(row).toLowerCase()];
      const others = [row.method, row.path, ...(this.columns.keywords?.(row) ?? [])].join(' ').toLowerCase();
      return { name, note, all: [name, note, others].join(' ') };
    }),
  );

  readonly #filterText = $derived.by(() =>
    JSON.stringify([this.search, this.risk, this.mark, this.method, this.tag, this.scope?.label]),
  );
  /** The current row as it was chosen: under which filter, and at which place. */
  #chosen?: { key: string | number; under: string; at: number };

  /** What fits all but the risk and the mark, whose counts then tell what each would leave. */
  readonly found = $derived.by(() => {
    const { rows, method, tag, scope } = this;
    const words = wordsOf(this.search);
    const matching = words.length > 0 ? findAmong(this.#searchable, words).map((place) => rows[place]!) : rows;
    return matching.filter(
      (row) => (!method || row.method === method) && (!tag || row.tags?.includes(tag)) && (!scope || scope.fits(row)),
    );
  });

  readonly shown = $derived.by(() => {
    const { risk, mark, columns } = this;
    const shown = this.found.filter((row) => (!risk || row.risk === risk) && (!mark || columns.mark(row) === mark));
    // An edit must not filter out the row that is being edited.
    const kept = this.#filterText === this.#chosen?.under ? this.#chosen : undefined;
    const isKept = (row: R): boolean => columns.key(row) === kept?.key;
    if (kept && !shown.some(isKept)) shown.splice(kept.at, 0, ...this.rows.filter(isKept));
    return shown;
  });

  readonly hasSelectable = $derived.by(() => this.rows.some((row) => this.isSelectable(row)));
  readonly selected = $derived.by(() => this.selectedAmong(this.rows));

  /** The current row's place among those shown, or -1. */
  readonly position = $derived.by(() => {
    const key = this.#currentKey;
    return key === undefined ? -1 : this.shown.findIndex((row) => this.columns.key(row) === key);
  });

  constructor(rows: () => R[], columns: Columns<R>) {
    this.#rows = rows;
    this.columns = columns;
  }

  get rows(): R[] {
    return this.#rows();
  }

  get current(): R | undefined {
    return this.shown[this.position];
  }

  set current(row: R | undefined) {
    this.#chosen = row && { key: this.columns.key(row), under: this.#filterText, at: this.shown.indexOf(row) };
    this.#currentKey = this.#chosen?.key;
  }

  isSelectable(row: R): boolean {
    return this.columns.selectable?.(row) ?? false;
  }

  isSelected(row: R): boolean {
    return this.#selectedKeys.has(this.columns.key(row)) && this.isSelectable(row);
  }

  selectedAmong(rows: R[]): R[] {
    const keys = this.#selectedKeys;
    return keys.size === 0 ? [] : rows.filter((row) => keys.has(this.columns.key(row)) && this.isSelectable(row));
  }

  select(rows: R[], selected: boolean): void {
    const keys = new Set(this.#selectedKeys);
    for (const row of rows) keys[selected ? 'add' : 'delete'](this.columns.key(row));
    this.#selectedKeys = keys;
  }

  /** One search ahead of time: the first has to index the rows and compile its code, and takes three times as long. */
  prepareSearch(): void {
    findAmong(this.#searchable, ['e']);
  }

  /** Shows these rows and no others. They are known by key, as a row is replaced when its tool is edited. */
  narrowTo(label: string, rows: R[]): void {
    const keys = new Set(rows.map((row) => this.columns.key(row)));
    this.clearFilter();
    this.scope = { label, fits: (row) => keys.has(this.columns.key(row)) };
  }

  clearFilter(): void {
    this.search = '';
    this.risk = undefined;
    this.mark = undefined;
    this.method = undefined;
    this.tag = undefined;
    this.scope = undefined;
  }
}
