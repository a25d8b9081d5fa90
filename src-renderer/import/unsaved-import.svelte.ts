import { ask, type GroupView, type ImportChoice, type OperationRow, type Preview, type Result } from '../app/api.ts';
import { Task } from '../app/async.svelte.ts';
import { library } from '../app/library.svelte.ts';
import { ConnectionForm } from '../connections/form.svelte.ts';
import { List } from '../tools/list.svelte.ts';

export const STEPS = ['Select', 'Connect', 'Plan'] as const;
export type Step = (typeof STEPS)[number];

/** What a person has chosen for one open document. None of it is stored before `save`. */
export class UnsavedImport {
  readonly preview: Preview;
  readonly list: List<OperationRow>;
  readonly form: ConnectionForm;
  readonly task = new Task();

  step = $state<Step>('Select');
  group = $state('');
  version = $state('');
  publish = $state(false);
  plan = $state.raw<Result<'import.plan'>>();

  constructor(preview: Preview) {
    this.preview = preview;
    this.group = preview.group;
    this.version = preview.version;
    this.form = new ConnectionForm(preview.hints, () =>
      this.existing?.title === preview.title ? this.existing.connections[0] : undefined,
    );
    this.list = new List(() => preview.rows, {
      key: ({ index }) => index,
      title: ({ path }) => path,
      note: ({ reason, summary }) => reason ?? summary,
      mark: ({ status }) => (status === 'ready' ? undefined : status),
      keywords: ({ tags }) => tags,
      selectable: ({ status }) => status !== 'unsupported',
    });
  }

  /** The group that the import would add to. */
  get existing(): GroupView | undefined {
    return library.groups.find(({ name }) => name === this.group.trim());
  }

  /** The plan is made anew at each visit, so that it is never of earlier choices. */
  goTo(step: Step): Promise<void> {
    return this.task.run(async () => {
      if (step === 'Plan') this.plan = await ask('import.plan', this.#choice());
      this.step = step;
    });
  }

  /** Gives the name of the group. */
  async save(): Promise<string> {
    return (await ask('import.save', this.#choice())).group;
  }

  #choice(): ImportChoice {
    const group = this.group.trim();
    return {
      selected: this.list.selected.map(({ index }) => index),
      // Left unsaid, a name that another API's group happens to have is refused instead of merged into.
      group: group === this.preview.group ? undefined : group,
      version: this.version.trim() || undefined,
      connection: this.form.choice(),
      publish: this.publish,
    };
  }
}
