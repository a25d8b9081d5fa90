import { ask, failureOf, type AgentView, type Failure, type GroupView, type Overview } from './api.ts';

/** The page's picture of the library. Whoever changes the library, it is read anew. */
class LibraryState {
  #overview = $state.raw<Overview>();
  failure = $state.raw<Failure>();

  get loaded(): boolean {
    return this.#overview !== undefined;
  }

  get groups(): GroupView[] {
    return this.#overview?.groups ?? [];
  }

  get madeGroups(): Overview['madeGroups'] {
    return this.#overview?.madeGroups ?? [];
  }

  get allGroups(): Overview['madeGroups'] {
    return [...this.groups, ...this.madeGroups];
  }

  /** Makes the query that calls it ask again whenever the library changes. */
  track(): void {
    void this.#overview;
  }

  get agents(): AgentView[] {
    return this.#overview?.agents ?? [];
  }

  /** The worker answers in order, so the last answer is the newest. */
  async refresh(): Promise<void> {
    try {
      this.#overview = await ask('library.overview');
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
    }
  }
}

export const library = new LibraryState();
