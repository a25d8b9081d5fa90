/* eslint-disable svelte/prefer-svelte-reactivity -- a SvelteSet would keep a signal for each of 20,000 keys */
import { untrack } from 'svelte';
import type { Row } from '../app/api.ts';
import type { Tone } from '../ui/tone.ts';
import type { Risk } from './risk.ts';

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
} satisfies Record<string, Tone>;

/** How one kind of row appears in a list. */
export interface Columns<R extends Row> {
  key(row: R): string | number;
  title(row: R): string;
  note(row: R): string;
  mark(row: R): Mark | undefined;
  /** More text to find it by. */
  keywords?(row: R): string[];
  /** Absent in a list without selection. */
  selectable?(row: R): boolean;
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

  readonly #searchTexts = $derived.by(() =>
    this.rows.map((row) =>
      [row.method, row.path, row.name, this.columns.note(row), ...(this.columns.keywords?.(row) ?? [])]
        .join(' ')
        .toLowerCase(),
    ),
  );

  readonly #filterText = $derived.by(() =>
    JSON.stringify([this.search, this.risk, this.mark, this.method, this.tag, this.scope?.label]),
  );
  /** The filter under which the current row was chosen. */
  #chosenUnder?: string;

  readonly shown = $derived.by(() => {
    const { risk, mark, method, tag, scope } = this;
    const words = this.search.toLowerCase().match(/\S+/g) ?? [];
    const texts = words.length > 0 ? this.#searchTexts : [];
    // An edit must not filter out the row that is being edited.
    const kept = this.#filterText === this.#chosenUnder ? untrack(() => this.#currentKey) : undefined;
    return this.rows.filter(
      (row, index) =>
        (kept !== undefined && this.columns.key(row) === kept) ||
        ((!risk || row.risk === risk) &&
          (!method || row.method === method) &&
          (!tag || row.tags?.includes(tag)) &&
          (!scope || scope.fits(row)) &&
          (!mark || this.columns.mark(row) === mark) &&
          words.every((word) => texts[index]!.includes(word))),
    );
  });

  readonly hasSelectable = $derived.by(() => this.rows.some((row) => this.isSelectable(row)));
  readonly selected = $derived.by(() => this.rows.filter((row) => this.isSelected(row)));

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
    this.#chosenUnder = this.#filterText;
    this.#currentKey = row && this.columns.key(row);
  }

  isSelectable(row: R): boolean {
    return this.columns.selectable?.(row) ?? false;
  }

  isSelected(row: R): boolean {
    return this.#selectedKeys.has(this.columns.key(row)) && this.isSelectable(row);
  }

  select(rows: R[], selected: boolean): void {
    const keys = new Set(this.#selectedKeys);
    for (const row of rows) keys[selected ? 'add' : 'delete'](this.columns.key(row));
    this.#selectedKeys = keys;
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
