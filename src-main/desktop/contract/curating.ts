import * as z from 'zod/mini';
import type { ExportReport } from '../../export/report.ts';
import type { Difference } from '../../library/diff/diff.ts';
import type { Move } from '../../library/lifecycle.ts';
import { PLACES, STATES, type State } from '../../library/model.ts';
import type { Plan } from '../../library/plan/proposal.ts';
import type { ToolDetail } from '../../library/tools.ts';
import type { VariableRow } from '../../library/variables/manage.ts';
import { RISKS } from '../../tools/model.ts';
import type { Vagueness } from '../../tools/vague.ts';
import { reach, secret } from './connection.ts';
import type { SettingField } from './settings.ts';
import { nothing, takes, text } from './takes.ts';
import type { Row, ToolView } from './views.ts';

export type CuratingField = 'url' | 'schema' | SettingField;

/** One tool, as the version that stands for it. */
export interface GroupToolRow extends Row {
  /** Its home. */
  group: string;
  summary: string;
  state: State;
  version: string;
  /** The version that waits to be published, which may be this one. */
  draft?: string;
  edited: boolean;
  vague?: Vagueness;
}

export interface StoredToolView extends Pick<
  ToolDetail,
  'name' | 'version' | 'versions' | 'edits' | 'original' | 'obstacle'
> {
  view: ToolView;
  /** Whether its risk alone would ask a person at each call. */
  asksByRisk: boolean;
  /** `description` is the source's, and `pin` is the pinned value as a person would type it. */
  arguments: { place: string; key?: string; required: boolean; description: string; pin?: string }[];
  written?: WrittenFields;
}

export interface Comparison {
  differences: Difference[];
  /** Both sides, line by line. A side is absent where the other has more lines. */
  lines: { before?: string; after?: string; changed: boolean }[];
}

export interface RefreshView extends Pick<Plan, 'changes' | 'secrets' | 'warnings'> {
  version: string;
  /** Only what differs. */
  rows: (Row & { action: Plan['plan'][number]['action']; note: string; breaking: boolean })[];
}

const group = z.strictObject({ group: text });
export const toolVersion = z.strictObject({ group: text, name: text, version: text });
/** Each is `GROUP/TOOL`. */
const addresses = z.array(text);

const edits = z.strictObject({
  description: z.optional(text),
  risk: z.optional(z.enum(RISKS)),
  safeToRepeat: z.optional(z.boolean()),
  reachesOutside: z.optional(z.boolean()),
  needsApproval: z.optional(z.boolean()),
  arguments: z.optional(
    z.record(
      text,
      z.strictObject({ description: z.optional(text), hidden: z.optional(z.literal(true)), pin: z.optional(z.json()) }),
    ),
  ),
});

const writtenRequest = { method: text, url: text, headers: z.array(z.strictObject({ name: text, value: text })) };
const writtenFields = z.strictObject({
  ...writtenRequest,
  /** As JSON. */
  inputSchema: z.string(),
  places: z.record(text, z.enum(PLACES)),
});
/** Where an argument goes unless a person says. One that is `named` in the URL or a header goes there. */
export type UsualPlace = 'named' | 'query' | 'body';
export type WrittenFields = z.infer<typeof writtenFields>;

const writtenTool = z.strictObject({
  group: text,
  name: text,
  description: text,
  version: text,
  fields: writtenFields,
  allowPrivate: z.optional(z.boolean()),
});

const move = z.strictObject({ group: text, name: text, version: text, from: z.enum(STATES) });

export const CURATING_REQUESTS = {
  /** `held` is the id of the rows that the page has. One that is the same as there, at the same place, is `null`. */
  'library.tools': takes(z.strictObject({ group: text, held: z.optional(text) })).gives<{
    id: string;
    rows: (GroupToolRow | null)[];
  }>(),
  /** Tokens, by `GROUP/TOOL`. */
  'library.costs': takes(group).gives<{ isExact: boolean; each: Record<string, number> }>(),
  'library.tool': takes(toolVersion).gives<StoredToolView>(),
  /** `edits` are all that the tool then has. */
  'library.editTool': takes(z.strictObject({ tool: toolVersion, name: text, edits })).gives(),
  'library.compare': takes(z.strictObject({ tool: toolVersion, from: text })).gives<Comparison>(),
  'library.changeStates': takes(
    z.strictObject({
      verb: z.enum(['publish', 'deprecate', 'retire', 'delete']),
      names: addresses,
      version: z.optional(text),
    }),
  ).gives<Move[]>(),
  'library.restoreStates': takes(z.array(move)).gives(),
  /** For `keys`, and for each other argument that the request names. */
  'library.placeArguments': takes(z.strictObject({ ...writtenRequest, keys: z.array(text) })).gives<
    { key: string; place: UsualPlace }[]
  >(),
  'library.planWritten': takes(writtenTool).gives<Plan>(),
  'library.saveWritten': takes(z.strictObject({ tool: writtenTool, stamp: text })).gives(),

  'library.makeGroup': takes(z.strictObject({ group: text, tools: addresses })).gives(),
  /** Both ends are hand-made groups. Gives the tools that `to` did not have before. */
  'library.moveTools': takes(z.strictObject({ from: z.optional(text), to: z.optional(text), tools: addresses })).gives<
    string[]
  >(),
  'library.renameGroup': takes(z.strictObject({ group: text, to: text })).gives(),
  'library.deleteGroup': takes(group).gives(),
  'library.exportGroup': takes(
    z.strictObject({
      group: text,
      folder: text,
      connection: z.optional(text),
      readOnly: z.boolean(),
      withServer: z.boolean(),
    }),
  ).gives<ExportReport>(),

  /** Writes a new file in `folder`. */
  'library.exportManifest': takes(z.strictObject({ group: text, folder: text, agents: z.boolean() })).gives<{
    file: string;
    warnings: string[];
  }>(),
  'library.planManifest': takes(z.strictObject({ file: text })).gives<Plan>(),
  'library.applyManifest': takes(z.strictObject({ stamp: text, publish: z.boolean() })).gives<
    Pick<Plan, 'group' | 'agents'>
  >(),

  'library.reviewRefresh': takes(group).gives<RefreshView>(),
  'library.compareRefreshed': takes(z.strictObject({ group: text, name: text })).gives<Comparison | undefined>(),
  'library.saveRefresh': takes(z.strictObject({ group: text, publish: z.boolean() })).gives(),

  'library.saveConnection': takes(z.strictObject({ group: text, name: text, isNew: z.boolean(), reach })).gives(),
  'library.useConnection': takes(z.strictObject({ group: text, name: text })).gives(),
  'library.removeConnection': takes(z.strictObject({ group: text, name: text })).gives(),

  'library.variables': takes(nothing).gives<VariableRow[]>(),
  'library.setVariable': takes(
    z.union([
      z.strictObject({ name: text, value: text }),
      z.strictObject({ name: text, secret, origins: z.array(text) }),
    ]),
  ).gives(),
  'library.removeVariable': takes(z.strictObject({ name: text })).gives(),
};
