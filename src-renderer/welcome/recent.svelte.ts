import { ask } from '../app/api.ts';

const MOST = 5;

/** The files and URLs that were opened last, the latest first. */
class Recent {
  locations = $state.raw<string[]>([]);
  readonly #loaded = ask('app.recent').then((locations) => (this.locations = locations));

  async add(location: string): Promise<void> {
    await this.#loaded;
    await this.set([location, ...this.locations.filter((other) => other !== location)].slice(0, MOST));
  }

  set(locations: string[]): Promise<void> {
    return ask('app.setRecent', (this.locations = locations));
  }
}

export const recent = new Recent();
