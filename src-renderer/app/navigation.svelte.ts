export type Place =
  | { page: 'home' }
  | { page: 'import' }
  | { page: 'variables' }
  | { page: 'activity' }
  /** `isNew` opens it on what its source offers. */
  | { page: 'group'; name: string; isNew?: boolean }
  /** A new token lives here and nowhere else, so leaving the page forgets it. */
  | { page: 'agent'; name: string; token?: string };

class Navigation {
  place = $state.raw<Place>({ page: 'home' });
  /** Set while the dialog for a new agent is open. `group` starts out granted. */
  addingAgent = $state.raw<{ group?: string }>();
  /** Which other dialog for something new is open. */
  adding = $state<'group' | 'tool' | 'server'>();

  /** Going to the page that is open would forget the token on it. */
  go(place: Place): void {
    if (!this.isAt(place.page, 'name' in place ? place.name : undefined)) this.place = place;
  }

  isAt(page: Place['page'], name?: string): boolean {
    return this.place.page === page && (!('name' in this.place) || this.place.name === name);
  }
}

export const navigation = new Navigation();
