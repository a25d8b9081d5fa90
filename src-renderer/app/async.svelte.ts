import { failureOf, type Failure } from './api.ts';

/** Something that a person sets off: whether it is under way, and how it last failed. */
export class Task {
  busy = $state(false);
  failure = $state.raw<Failure>();

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = undefined;
    try {
      await work();
    } catch (error) {
      this.failure = failureOf(error);
    } finally {
      this.busy = false;
    }
  }
}

/** An answer that a component shows. It is asked for again when any state that `load` reads changes. */
export class Query<T> {
  /** The last answer stays until the next arrives, so that nothing flickers. */
  value = $state.raw<T>();
  failure = $state.raw<Failure>();

  constructor(load: () => Promise<T>) {
    $effect(() => {
      let current = true;
      const settle = (value?: T, failure?: Failure): void => {
        if (!current) return;
        this.value = value;
        this.failure = failure;
      };
      load().then(settle, (error) => settle(undefined, failureOf(error)));
      return () => (current = false);
    });
  }
}
