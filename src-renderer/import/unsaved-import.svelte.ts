import {
  ask,
  type GroupView,
  type ImportChoice,
  type ImportEdit,
  type OperationRow,
  type Preview,
  type Result,
  type Review,
} from '../app/api.ts';
import { Task } from '../app/async.svelte.ts';
import { library } from '../app/library.svelte.ts';
import { ConnectionForm } from '../connections/form.svelte.ts';
import { List, type Columns } from '../tools/list.svelte.ts';

export const STEPS = ['Select', 'Your API', 'Agent access', 'Permissions', 'Review'] as const;
export type Step = (typeof STEPS)[number];

export const COLUMNS: Columns<OperationRow> = {
  key: ({ index }) => index,
  title: ({ path }) => path,
  note: ({ reason, summary }) => reason ?? summary,
  mark: ({ status }) => (status === 'ready' ? undefined : status),
  keywords: ({ tags }) => tags,
};

/** What a person has chosen for one open document. None of it is stored before `save`. */
export class UnsavedImport {
  readonly preview: Preview;
  readonly list: List<OperationRow>;
  readonly form: ConnectionForm;
  task = $state.raw(new Task());

  step = $state<Step>('Select');
  /** By the place of the row. */
  edits = $state.raw<Record<number, ImportEdit>>({});
  group = $state('');
  version = $state('');
  /** Absent while no agent is to be granted the group. */
  agent = $state<string>();
  writes = $state(false);
  publish = $state(false);
  plan = $state.raw<Review>();

  /** The rows that edits have changed, as the worker gives them. */
  #editedRows = $state.raw<Record<number, OperationRow>>({});
  readonly #rows = $derived.by(() => Object.assign([...this.preview.rows], this.#editedRows));
  #editing: Promise<unknown> = Promise.resolve();

  constructor(preview: Preview) {
    this.preview = preview;
    this.group = preview.group;
    this.version = preview.version;
    this.form = new ConnectionForm(preview.hints, () =>
      this.existing?.title === preview.title ? this.existing.connections[0] : undefined,
    );
    this.list = new List(() => this.#rows, { ...COLUMNS, selectable: ({ status }) => status !== 'unsupported' });
  }

  get hasWork(): boolean {
    return this.list.selected.length > 0 || Object.keys(this.edits).length > 0;
  }

  /** The group that the import would add to. */
  get existing(): GroupView | undefined {
    return library.groups.find(({ name }) => name === this.group.trim());
  }

  /** An edit that the core refuses is thrown and not kept. A field that is `undefined` goes back to the document's. */
  edit(index: number, change: ImportEdit): Promise<void> {
    // One at a time, as each builds on those before it.
    const done = this.#editing.then(async () => {
      const { [index]: before, ...others } = this.edits;
      const fields = Object.entries({ ...before, ...change }).filter(([, value]) => value !== undefined);
      const edit = Object.fromEntries(fields);
      const row = await ask('import.row', { index, edit });
      this.edits = fields.length > 0 ? { ...others, [index]: edit } : others;
      this.#editedRows = { ...this.#editedRows, [index]: row };
    });
    this.#editing = done.catch(() => {});
    return done;
  }

  /** Going on checks what has been typed. The plan is made anew at each visit, so it is never of earlier choices. */
  async goTo(step: Step): Promise<void> {
    const { task } = this;
    const isOnward = STEPS.indexOf(step) > Math.max(1, STEPS.indexOf(this.step));
    await task.run(async () => {
      const choice = this.choice();
      if (isOnward) await ask('import.check', step === 'Agent access' ? { ...choice, agent: undefined } : choice);
      const plan = step === 'Review' ? await ask('import.plan', choice) : undefined;
      if (task === this.task) Object.assign(this, { plan, step });
    });
    const field = task === this.task && task.failure?.field;
    if (field) this.step = field === 'agent' ? 'Agent access' : 'Your API';
  }

  /** Stops waiting for a plan. */
  cancel(): void {
    this.task = new Task();
  }

  /** Stores the plan that was shown, or nothing. */
  save(): Promise<Result<'import.save'>> {
    return ask('import.save', { choice: this.choice(), stamp: this.plan!.stamp, publish: this.publish });
  }

  choice(): ImportChoice {
    const group = this.group.trim();
    return {
      selected: this.list.selected.map(({ index }) => index),
      edits: Object.entries(this.edits).map(([index, edit]) => ({ index: +index, edit })),
      // Left unsaid, a name that another API's group happens to have is refused instead of merged into.
      group: group === this.preview.group ? undefined : group,
      version: this.version.trim() || undefined,
      connection: this.form.choice(),
      agent: this.agent === undefined ? undefined : { name: this.agent.trim(), writes: this.writes },
    };
  }
}
