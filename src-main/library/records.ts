// How a group's tools are laid out in objects, so that the cost of reading or editing one does not grow with the rest.
import { groupBy, unique } from '../base/collections.ts';
import { editedTool } from '../tools/edits.ts';
import type { Tool } from '../tools/model.ts';
import { definitionsFor, schemasOf } from '../tools/schema/references.ts';
import type { Definitions } from '../tools/schema/schema.ts';
import { isLive, type Answers, type Content, type Entry, type Group, type ObjectId, type ToolRecord } from './model.ts';
import type { Change, Snapshot } from './store.ts';

const PAGE_RECORDS = 512;
const CATALOG_ENTRIES = 256;

function pageOf(name: string, pages: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  return (hash >>> 8) % pages;
}

/** In the order in which the tools came, and the versions of each in the order in which they were stored. */
export function recordsOf(snapshot: Snapshot, { pages }: Group): ToolRecord[] {
  return pages.flatMap((page) => snapshot.get<ToolRecord[]>(page)).sort((a, b) => a.order - b.order);
}

export function versionsByName(snapshot: Snapshot, group: Group): Map<string, ToolRecord[]> {
  return groupBy(recordsOf(snapshot, group), ({ name }) => name);
}

export function versionsOf(snapshot: Snapshot, { pages }: Group, name: string): ToolRecord[] {
  return snapshot.get<ToolRecord[]>(pages[pageOf(name, pages.length)]!).filter((record) => record.name === name);
}

export function draftAmong(versions: ToolRecord[]): ToolRecord | undefined {
  return versions.find(({ state }) => state === 'draft');
}

/** The version that stands for a tool: the one that agents see, else its draft, else the last one retired. */
export function currentAmong(versions: ToolRecord[]): ToolRecord {
  return versions.find(isLive) ?? draftAmong(versions) ?? versions.at(-1)!;
}

/** The version that its source said last. */
export function newestAmong(versions: ToolRecord[]): ToolRecord {
  return draftAmong(versions) ?? currentAmong(versions);
}

export function setRecords(change: Change, group: Group, records: ToolRecord[]): void {
  const count = 2 ** Math.max(0, Math.ceil(Math.log2(records.length / PAGE_RECORDS)));
  const pages = groupBy(
    records.sort((a, b) => a.order - b.order),
    ({ name }) => pageOf(name, count),
  );
  group.pages = Array.from({ length: count }, (_, page) => change.put(pages.get(page) ?? []));
  group.objects = unique(
    records.flatMap(({ catalog, definitions, answer }) => [catalog, definitions].concat(answer?.outputs ?? [])),
  );
}

/** Replaces the versions of one name, with records that point to objects which the group has already. */
export function setVersions(change: Change, group: Group, name: string, versions: ToolRecord[]): void {
  const page = pageOf(name, group.pages.length);
  const others = change.get<ToolRecord[]>(group.pages[page]!).filter((record) => record.name !== name);
  group.pages[page] = change.put([...others, ...versions]);
}

export type Pointer = Pick<ToolRecord, 'catalog' | 'at' | 'definitions' | 'answer'>;

/** Stores what a source said, and gives the fields by which a record points to each. */
export function putContents(change: Change, contents: Content[]): Map<Content, Pointer> {
  const inputs = new Map<Definitions, ObjectId>();
  for (const [definitions, users] of groupBy(contents, (content) => content.definitions)) {
    const schemas = users.flatMap(({ tool }) => schemasOf(tool.request));
    inputs.set(definitions, change.put(definitionsFor(schemas, definitions)));
  }
  const answers = new Map<Content, Pointer['answer']>();
  for (const [definitions, users] of groupBy(contents, ({ output }) => output?.definitions)) {
    if (!definitions) continue;
    const outputs = change.put({ schemas: users.map(({ output }) => output!.schema), definitions } satisfies Answers);
    users.forEach((content, at) => answers.set(content, { outputs, at }));
  }
  const pointers = new Map<Content, Pointer>();
  for (let start = 0; start < contents.length; start += CATALOG_ENTRIES) {
    const part = contents.slice(start, start + CATALOG_ENTRIES);
    const catalog = change.put(part.map(({ definitions, output, ...entry }): Entry => entry));
    part.forEach((content, at) => {
      pointers.set(content, {
        catalog,
        at,
        definitions: inputs.get(content.definitions)!,
        answer: answers.get(content),
      });
    });
  }
  return pointers;
}

export function entryOf(snapshot: Snapshot, { catalog, at }: ToolRecord): Entry {
  return snapshot.get<Entry[]>(catalog)[at]!;
}

/** All but its answer, which `answerOf` gives. */
export function contentOf(snapshot: Snapshot, record: ToolRecord): Content {
  return { ...entryOf(snapshot, record), definitions: snapshot.get(record.definitions) };
}

export function answerOf(snapshot: Snapshot, { answer }: ToolRecord): Content['output'] {
  if (!answer) return undefined;
  const { schemas, definitions } = snapshot.get<Answers>(answer.outputs);
  return { schema: schemas[answer.at]!, definitions };
}

/** A version with a person's edits applied. */
export interface StoredTool {
  record: ToolRecord;
  tool: Tool;
  /** Read when it is asked for. */
  readonly definitions: Definitions;
}

export function storedTool(snapshot: Snapshot, record: ToolRecord): StoredTool {
  return {
    record,
    tool: editedTool(entryOf(snapshot, record).tool, record.name, record.edits),
    get definitions() {
      return snapshot.get<Definitions>(record.definitions);
    },
  };
}

export function toolsOf(snapshot: Snapshot, group: Group): StoredTool[] {
  return recordsOf(snapshot, group).map((record) => storedTool(snapshot, record));
}
