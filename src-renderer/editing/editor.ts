import { ask, type Input } from '../app/api.ts';
import { history } from '../history/history.svelte.ts';

type Request = Input<'library.editTool'>;
export type Edits = Request['edits'];
export type ArgumentEdit = NonNullable<Edits['arguments']>[string];

/** Edits one tool, a step at a time. `undefined` for a field resets it. */
export class Editor {
  readonly #tool: Request['tool'];
  readonly #follow: (name: string) => void;

  /** `follow` is told the tool's name after each rename. */
  constructor(tool: Request['tool'], follow: (name: string) => void) {
    this.#tool = tool;
    this.#follow = follow;
  }

  set(what: string, fields: Edits): Promise<void> {
    return this.#step(what, (edits) => ({ ...edits, ...fields }));
  }

  setArgument(place: string, edit: ArgumentEdit): Promise<void> {
    return this.#step(place, (edits) => ({
      ...edits,
      arguments: { ...edits.arguments, [place]: { ...edits.arguments?.[place], ...edit } },
    }));
  }

  rename(name: string): Promise<void> {
    return this.#step('the name', (edits) => edits, name);
  }

  resetAll(name: string, kept: Edits): Promise<void> {
    return this.#step('everything', () => kept, name);
  }

  #step(what: string, revise: (edits: Edits) => Edits, name = this.#tool.name): Promise<void> {
    const tool = this.#tool;
    return history.perform(`Changed ${what} of ${tool.name}`, async () => {
      // Read in its turn: the page's copy may not have the step before this one yet.
      const edits = (await ask('library.tool', tool)).edits as Edits;
      await this.#write({ tool, name, edits: revise(edits) });
      return () => this.#write({ tool: { ...tool, name }, name: tool.name, edits });
    });
  }

  async #write(request: Request): Promise<void> {
    await ask('library.editTool', request);
    if (request.name !== request.tool.name) this.#follow(request.name);
  }
}
