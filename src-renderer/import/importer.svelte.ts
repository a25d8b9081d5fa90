import { ask, failureOf, type Source } from '../app/api.ts';
import { library } from '../app/library.svelte.ts';
import { navigation } from '../app/navigation.svelte.ts';
import { UnsavedImport } from './unsaved-import.svelte.ts';

export type ImportState = { title: string } & (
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
  /** What happens once the person agrees to lose their selection. */
  afterDiscarding = $state.raw<() => void>();

  get hasWork(): boolean {
    return this.state?.status === 'open' && this.state.unsaved.list.selected.length > 0;
  }

  async chooseFile(): Promise<void> {
    this.open(await ask('app.chooseFile'));
  }

  open(source: Source | undefined): void {
    if (!source) return;
    // A URL's query is left out, as it may hold a key.
    const title = source.kind === 'file' ? source.path.split(/[\\/]/).at(-1)! : source.url.split('?')[0]!;
    this.unlessKept(() => this.#read(title, () => read(source)));
  }

  openSample(): void {
    this.unlessKept(() =>
      this.#read('The sample API', async () => {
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
      const name = await unsaved.save();
      await library.refresh();
      // Another document may have been opened while the keychain took its time.
      if (this.state?.status !== 'open' || this.state.unsaved !== unsaved) return;
      navigation.place = { page: 'group', name };
      this.#close();
    });
  }

  async #read(title: string, load: () => Promise<UnsavedImport>): Promise<void> {
    const reading: ImportState = { status: 'reading', title };
    this.state = reading;
    navigation.place = { page: 'import' };
    const outcome = await load().then(
      (unsaved): ImportState => ({ status: 'open', title: unsaved.preview.title, unsaved }),
      (error): ImportState => {
        return { status: 'failed', title, message: failureOf(error).message, retry: () => this.#read(title, load) };
      },
    );
    if (this.state === reading) this.state = outcome;
  }

  unlessKept(next: () => void): void {
    if (this.hasWork) this.afterDiscarding = next;
    else next();
  }

  #close(): void {
    this.state = undefined;
    void ask('app.closeImport');
  }
}

export const importer = new Importer();
