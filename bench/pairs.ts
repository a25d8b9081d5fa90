import { cached } from '../src-main/base/collections.ts';
import { table } from '../src-main/cli/output.ts';
import { median } from './median.ts';

/** Figures that were taken in turns, so that a busy moment costs both sides alike. */
export class Pairs {
  readonly #rows = new Map<string, [number, number][]>();

  add(label: string, first: number, second: number): void {
    cached(this.#rows, label, () => []).push([first, second]);
  }

  /** Each side's median, and the median of the rounds' ratios. */
  print(title: string, first: string, second: string): void {
    const shown = (value: number): string => value.toFixed(value < 10 ? 1 : 0);
    const lines = [...this.#rows].map(([label, pairs]) => [
      label,
      ...[0, 1].map((side) => shown(median(pairs.map((pair) => pair[side]!)))),
      median(pairs.map(([one, other]) => one / other)).toFixed(2),
    ]);
    console.log(`${table([title, first, second, 'RATIO'], lines)}\n`);
  }
}
