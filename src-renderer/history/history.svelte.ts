import { failureOf } from '../app/api.ts';
import { library } from '../app/library.svelte.ts';

type Undo = () => Promise<unknown>;
/** Makes a change, and gives the function that takes it back. One that cannot be taken back gives nothing. */
type Act = () => Promise<Undo | void>;

interface Step {
  /** What was done, as in "Retired 3 tools". */
  label: string;
  act: Act;
  undo: Undo;
}

/** What a person has changed in this window. Changes run one at a time, so each starts from the last one's result. */
class History {
  done = $state.raw<Step[]>([]);
  undone = $state.raw<Step[]>([]);
  news = $state.raw<{ text: string; offer?: 'undo' | 'redo'; failed?: boolean }>();
  #queue: Promise<unknown> = Promise.resolve();

  perform(label: string, act: Act): Promise<void> {
    return this.#inTurn(async () => {
      await this.#take(label, act);
      this.undone = [];
    });
  }

  undo(): Promise<void> {
    return this.reporting(() =>
      this.#inTurn(async () => {
        const step = this.done.at(-1);
        if (!step) return;
        // A step that fails is dropped, or it would stand before all the earlier ones for good.
        this.done = this.done.slice(0, -1);
        await step.undo();
        this.undone = [...this.undone, step];
        this.news = { text: `Undone: ${step.label}`, offer: 'redo' };
      }),
    );
  }

  redo(): Promise<void> {
    return this.reporting(() =>
      this.#inTurn(async () => {
        const step = this.undone.at(-1);
        this.undone = this.undone.slice(0, -1);
        if (step) await this.#take(step.label, step.act);
      }),
    );
  }

  /** For work that has no form to show its failure in. */
  async reporting(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.news = { text: failureOf(error).message, failed: true };
    }
  }

  async #take(label: string, act: Act): Promise<void> {
    const undo = await act();
    // Earlier steps may rest on what is now gone for good.
    this.done = undo ? [...this.done, { label, act, undo }] : [];
    this.news = { text: label, offer: undo ? 'undo' : undefined };
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(work).finally(() => library.refresh());
    this.#queue = turn.catch(() => {});
    return turn;
  }
}

export const history = new History();
