import { UsageFault } from '../base/fault.ts';
import type { ApiDocument, Operation } from '../openapi/document.ts';
import { decodeDocument } from '../openapi/parse/parse.ts';
import { selectOperations, type Selection } from '../openapi/select.ts';
import { readStream } from '../sources/files.ts';
import { openSource, type Source } from '../sources/open-source.ts';
import { sourceAt } from '../sources/place.ts';
import type { SourceFlags } from './flags.ts';
import { warn } from './output.ts';

export async function sourceOf(text: string): Promise<Source> {
  if (text !== '-') return sourceAt(text);
  const name = 'Standard input';
  return { kind: 'text', name, text: decodeDocument(await readStream(process.stdin, name), name) };
}

export function selectionOf(flags: SourceFlags): Selection | undefined {
  const operations = flags.operations
    ?.flatMap((list) => list.split(','))
    .map((name) => name.trim())
    .filter(Boolean);
  if (operations?.length === 0) throw new UsageFault('--operations names no operation.');
  const { readOnly, tag: tags, include, exclude } = flags;
  const selection = { readOnly, tags, include, exclude, operations };
  return Object.values(selection).some(Boolean) ? selection : undefined;
}

export interface Selected {
  document: ApiDocument;
  selected: Operation[];
  selection?: Selection;
}

export async function openSelected(source: string, flags: SourceFlags): Promise<Selected> {
  const selection = selectionOf(flags);
  return selectIn(await openSource(await sourceOf(source), flags), selection);
}

export function selectIn(document: ApiDocument, selection?: Selection): Selected {
  for (const { message, pointer } of document.diagnostics) warn(`${message} At ${pointer}`);
  return { document, selected: selectOperations(document.operations, selection ?? {}), selection };
}
