import { ask, failureOf, type Source } from '../app/api.ts';
import { library } from '../app/library.svelte.ts';
import { navigation } from '../app/navigation.svelte.ts';
import { recent } from '../welcome/recent.svelte.ts';
import { titleOf } from './source.ts';
import { UnsavedImport } from './unsaved-import.svelte.ts';

export type ImportState = { title: string; source?: Source } & (
  | { status: 'reading' }
  | { status: 'failed'; message: string; retry: () => void }
  | { status: 'open'; unsaved: UnsavedImport }
);

async function read(source: Source): Promise<UnsavedImport> {
  // The form starts from the connection of a group that has this API already, so the library must be known first.
  const [preview] = await Promise.all([ask('import.open', source), library.loaded || library.refresh()]);
  return new UnsavedImport(preview);
}

/** The one document that is open, from its reading to its saving. */
class Importer {
  state = $state.raw<ImportState>();
  /** What happens once the person agrees to lose their work. */
  afterDiscarding = $state.raw<() => void>();
  /** Set while the dialog for a URL or for pasted text is open, to what it starts with. */
  typing = $state.raw<Exclude<Source, { kind: 'file' }>>();

  get hasWork(): boolean {
    return this.state?.status === 'open' && this.state.unsaved.hasWork;
  }

  async chooseFile(): Promise<void> {
    this.open(await ask('app.chooseFile'));
  }

  open(source: Source | undefined): void {
    if (!source) return;
    this.unlessKept(() =>
      this.#read({ title: titleOf(source), source }, async () => {
        const unsaved = await read(source);
        // A URL that may hold a key has no location.
        if (unsaved.preview.location) void recent.add(unsaved.preview.location);
        return unsaved;
      }),
    );
  }

  openSample(): void {
    this.unlessKept(() =>
      this.#read({ title: 'The sample API' }, async () => {
        const { source, baseUrl } = await ask('app.startSample');
        const unsaved = await read(source);
        Object.assign(unsaved.form, { baseUrl, allowPrivate: true, auth: 'none' });
        return unsaved;
      }),
    );
  }

  discard(): void {
    this.unlessKept(() => {
      this.#close();
      navigation.place = { page: 'home' };
    });
  }

  save(unsaved: UnsavedImport): Promise<void> {
    return unsaved.task.run(async () => {
      const { group, agent } = await unsaved.save();
      await library.refresh();
      // Another document may have been opened while the keychain took its time.
      const isStillOpen = this.state?.status === 'open' && this.state.unsaved === unsaved;
      // A new agent's token is shown now or never.
      if (agent) navigation.place = { page: 'agent', ...agent };
      else if (isStillOpen) navigation.place = { page: 'group', name: group };
      if (isStillOpen) this.#close();
    });
  }

  unlessKept(next: () => void): void {
    if (this.hasWork) this.afterDiscarding = next;
    else next();
  }

  async #read(what: Pick<ImportState, 'title' | 'source'>, load: () => Promise<UnsavedImport>): Promise<void> {
    const reading: ImportState = { ...what, status: 'reading' };
    this.state = reading;
    navigation.place = { page: 'import' };
    const retry = (): unknown => this.#read(what, load);
    const outcome = await load().then(
      (unsaved): ImportState => ({ ...what, status: 'open', title: unsaved.preview.title, unsaved }),
      (error): ImportState => ({ ...what, status: 'failed', message: failureOf(error).message, retry }),
    );
    if (this.state === reading) this.state = outcome;
  }

  #close(): void {
    this.state = undefined;
    void ask('app.closeImport');
  }
}

export const importer = new Importer();
