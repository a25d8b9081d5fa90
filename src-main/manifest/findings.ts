import { Fault } from '../base/fault.ts';
import { pathText } from '../tools/schema/describe-violation.ts';

export type Path = (string | number)[];

export interface Finding {
  severity: 'error' | 'warning';
  line: number;
  /** Such as `groups[0].tools[2].risk`. */
  path: string;
  message: string;
}

/** More would be no help. */
const MOST_OF_EACH = 200;

/** Collects all that is wrong with one file, so that a person need not fix one fault to learn of the next. */
export class Findings {
  readonly #all: Finding[] = [];
  /** Those whose lines are still to be found, which one pass over the text does for all. */
  readonly #unplaced: [Path, Omit<Finding, 'line'>][] = [];
  readonly #counts = { error: 0, warning: 0 };

  constructor(
    readonly name: string,
    readonly linesOf: (paths: Path[]) => number[],
  ) {}

  get all(): Finding[] {
    const unplaced = this.#unplaced.splice(0);
    const lines = unplaced.length > 0 ? this.linesOf(unplaced.map(([path]) => path)) : [];
    this.#all.push(...unplaced.map(([, finding], index) => ({ ...finding, line: lines[index]! })));
    return this.#all.toSorted((a, b) => a.line - b.line);
  }

  get hasErrors(): boolean {
    return this.#counts.error > 0;
  }

  add(severity: Finding['severity'], path: Path, message: string): void {
    if (++this.#counts[severity] > MOST_OF_EACH) return;
    const sentence = /[.?]$/.test(message) ? message : `${message}.`;
    this.#unplaced.push([path, { severity, path: pathText(path.map(String)), message: sentence }]);
  }

  /** What `make` gives; or nothing, with its fault recorded at `path`. */
  attempt<T>(path: Path, make: () => T): T | undefined {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.add('error', path, error.message);
      return undefined;
    }
  }

  /** Records each name that an earlier item has too. */
  checkUnique(path: Path, names: (string | undefined)[]): void {
    const seen = new Set<string | undefined>();
    names.forEach((name, index) => {
      if (seen.has(name)) this.add('error', [...path, index, 'name'], `${name ?? 'One with no name'} is listed twice`);
      seen.add(name);
    });
  }

  describe({ severity, line, path, message }: Finding): string {
    return `${this.name}, line ${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}${path && ` At ${path}`}`;
  }

  failOnErrors(): void {
    if (!this.hasErrors) return;
    const errors = this.all.filter(({ severity }) => severity === 'error');
    throw new Fault(errors.map((finding) => this.describe(finding)).join('\n'));
  }
}
