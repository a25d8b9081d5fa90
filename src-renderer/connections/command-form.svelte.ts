import { ask, type CommandChoice, type ConnectionView, type PairView } from '../app/api.ts';
import type { Pair } from '../ui/Pairs.svelte';
import { timeoutChoice } from './form.svelte.ts';
import { pairChoices, pairsOf } from './secrets.ts';

/** What a person has typed about the command of an MCP server. */
export class CommandForm {
  readonly #stored?: ConnectionView;

  program = $state('');
  /** One on each line. */
  args = $state('');
  cwd = $state('');
  env = $state<Pair[]>([]);
  timeout = $state('');
  #described = $state.raw<{ choice: string; text: string }>();

  constructor(stored?: ConnectionView) {
    const { run: [program = '', ...args] = [], cwd = '', env } = stored?.command ?? {};
    this.#stored = stored;
    this.program = program;
    this.args = args.join('\n');
    this.cwd = cwd;
    this.env = pairsOf(env);
    this.timeout = String(stored?.timeoutSeconds ?? '');
  }

  /** The stored variables but those that are passed on, of which the name says all. */
  get hiddenVariables(): PairView[] | undefined {
    return this.#stored?.command?.env.filter(({ name, env }) => env !== name);
  }

  /** The command as it would run, for as long as nothing is typed after `show`. */
  get shown(): string | undefined {
    return this.#described?.choice === JSON.stringify(this.choice()) ? this.#described.text : undefined;
  }

  async show(): Promise<void> {
    const choice = this.choice();
    this.#described = { choice: JSON.stringify(choice), text: await ask('library.describeCommand', choice) };
  }

  choice(): CommandChoice {
    return {
      run: [this.program.trim(), ...(this.args.match(/\S(.*\S)?/g) ?? [])],
      cwd: this.cwd.trim(),
      env: pairChoices(this.env, this.hiddenVariables).map((pair) =>
        'value' in pair && pair.value === '' ? { name: pair.name, secret: { env: pair.name } } : pair,
      ),
      timeout: timeoutChoice(this.timeout, this.#stored),
    };
  }
}
