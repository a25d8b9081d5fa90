import * as z from 'zod/mini';
import { LIMITS } from '../../base/limits.ts';
import type { AgentToken } from '../../library/agents.ts';
import type { Plan } from '../../library/plan/proposal.ts';
import type { Place } from '../../sources/locate.ts';
import { RISKS } from '../../tools/model.ts';
import type { Trial } from '../../upstream/try-connection.ts';
import { connection } from './connection.ts';
import { index, nothing, takes, text } from './takes.ts';
import type { OperationRow, OperationView, Preview } from './views.ts';

/** Which of the files that it refers to may be fetched. */
const leave = { remoteRefs: z.optional(z.boolean()), allowPrivate: z.optional(z.boolean()) };
const source = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('file'), path: text, ...leave }),
  z.strictObject({ kind: z.literal('url'), url: text, ...leave }),
  z.strictObject({ kind: z.literal('text'), text: z.string().check(z.maxLength(LIMITS.documentBytes)), ...leave }),
]);

/** What a person says of an operation before it is stored. */
const edit = z.partial(
  z.strictObject({
    name: text,
    description: text,
    risk: z.enum(RISKS),
    safeToRepeat: z.boolean(),
    reachesOutside: z.boolean(),
    needsApproval: z.boolean(),
  }),
);
const editAt = z.strictObject({ index, edit });

const choice = z.strictObject({
  /** Places in the preview's rows. */
  selected: z.array(index),
  edits: z.array(editAt),
  group: z.optional(text),
  version: z.optional(text),
  connection,
  /** It is granted the group, and is added unless it exists. */
  agent: z.optional(z.strictObject({ name: text, writes: z.boolean() })),
});

export type Source = z.infer<typeof source>;
export type ImportEdit = z.infer<typeof edit>;
export type ImportChoice = z.infer<typeof choice>;

/** The plan, with the connection as saving would leave it. */
export interface Review extends Plan {
  baseUrls: string[];
  allowPrivate: boolean;
  /** Their names. */
  headers: string[];
}

export const IMPORT_REQUESTS = {
  'app.chooseFile': takes(nothing).gives<Source | undefined>(),
  'app.takeSource': takes(nothing).gives<Source | undefined>(),
  'app.startSample': takes(nothing).gives<{ source: Source; baseUrl: string }>(),
  /** Files and URLs, the latest first. */
  'app.recent': takes(nothing).gives<string[]>(),
  'app.setRecent': takes(z.array(text)).gives(),
  'app.closeImport': takes(nothing).gives(),

  'import.open': takes(source).gives<Preview>(),
  /** The row as it is with this edit. An edit that cannot be stored is refused. */
  'import.row': takes(editAt).gives<OperationRow>(),
  'import.operation': takes(editAt).gives<OperationView>(),
  'import.listed': takes(z.strictObject({ index, choice })).gives<{ json: string; tokens: number }>(),
  'import.places': takes(z.array(text)).gives<(Place | null)[]>(),
  'import.check': takes(choice).gives(),
  'import.test': takes(choice).gives<Trial>(),
  'import.plan': takes(choice).gives<Review>(),
  'import.manifest': takes(choice).gives<{ start: string; moreLines: number }>(),
  /** The main process asks the person for the file, and puts that in the place of the name given here. */
  'import.saveManifest': takes(z.strictObject({ choice, file: text })).gives<string | undefined>(),
  'import.save': takes(z.strictObject({ choice, stamp: text, publish: z.boolean() })).gives<{
    group: string;
    agent?: AgentToken;
  }>(),
};
