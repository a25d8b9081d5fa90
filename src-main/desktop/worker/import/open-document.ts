import { Fault } from '../../../base/fault.ts';
import { plural } from '../../../base/text.ts';
import { groupNameFor } from '../../../library/names.ts';
import { estimateDocument } from '../../../mcp/estimate.ts';
import type { ApiDocument, Diagnostic, Operation } from '../../../openapi/document.ts';
import type { Place } from '../../../sources/locate.ts';
import { openSource } from '../../../sources/open-source.ts';
import { editedTool, needsApproval, type Edits } from '../../../tools/edits.ts';
import type { Tool } from '../../../tools/model.ts';
import type { Source } from '../../contract/import.ts';
import type { OperationRow, Preview } from '../../contract/views.ts';
import { withoutFlags } from '../../wording.ts';
import { connectionHints } from '../connection-view.ts';
import { linkedDocument } from './linked-document.ts';

export function toolsAmong(operations: Operation[]): Tool[] {
  return operations.flatMap(({ tool }) => tool ?? []);
}

export function inWindowWords(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.map(({ message, pointer }) => ({ message: withoutFlags(message), pointer }));
}

function rowOf(operation: Operation, index: number, costs: Map<string, number>, edits?: Edits): OperationRow {
  const { name, method, path, summary, tags, risk, status, tool, diagnostics } = operation;
  const row = { index, name, method, path, summary, tags, risk, status };
  if (!tool) return { ...row, reason: withoutFlags(diagnostics[0]?.message ?? '') };
  const { safeToRepeat, reachesOutside } = tool;
  return { ...row, safeToRepeat, reachesOutside, needsApproval: needsApproval(tool, edits), tokens: costs.get(name) };
}

/** A parsed document, with the texts that it was made of. */
export class OpenDocument {
  private constructor(
    readonly document: ApiDocument,
    /** What was allowed in reading it. A refresh is allowed the same. */
    readonly leave: Pick<Source, 'remoteRefs' | 'allowPrivate'>,
    /** By URL, the main file first. */
    private readonly texts: Map<string, string>,
  ) {}

  /** A URL may also be that of a page that shows the document. */
  static async read(source: Source, report: (stage: string) => void): Promise<OpenDocument> {
    const texts = new Map<string, string>();
    try {
      return await OpenDocument.#read(source, texts, report);
    } catch (error) {
      const [page] = texts;
      const url = source.kind === 'url' && page && linkedDocument(page[1], page[0], source.url);
      if (!url) throw error;
      return OpenDocument.#read({ ...source, url }, new Map(), report);
    }
  }

  static async #read(
    source: Source,
    texts: Map<string, string>,
    report: (stage: string) => void,
  ): Promise<OpenDocument> {
    let size = 0;
    const onRead = (url: string, text: string): void => {
      texts.set(url, text);
      size += text.length;
      const files = texts.size > 1 ? ` in ${plural(texts.size, 'file')}` : '';
      report(`Finding the operations in ${Math.max(0.1, size / 1e6).toFixed(1)} MB${files}`);
    };
    const leave = { remoteRefs: source.remoteRefs, allowPrivate: source.allowPrivate };
    const document = await openSource(source, { ...leave, onRead });
    report(`Listing ${plural(document.operations.length, 'operation')}`);
    return new OpenDocument(document, leave, texts);
  }

  operationAt(index: number): Operation {
    const operation = this.document.operations[index];
    if (!operation) throw new Fault(`The document has no operation ${index}.`);
    return operation;
  }

  preview(): Preview {
    const { title, version, location, basePath, operations, outgoing, diagnostics } = this.document;
    const tools = toolsAmong(operations);
    const costs = estimateDocument(this.document, tools).each;
    return {
      title,
      version,
      location,
      group: groupNameFor(title),
      hints: { ...connectionHints(tools), basePath },
      rows: operations.map((operation, index) => rowOf(operation, index, costs)),
      outgoing,
      diagnostics: inWindowWords(diagnostics),
      unfetched: this.#unfetched(),
    };
  }

  editedRow(index: number, chosenName: string | undefined, edits: Edits | undefined): OperationRow {
    const operation = this.operationAt(index);
    const tool = operation.tool && editedTool(operation.tool, chosenName ?? operation.name, edits);
    if (!tool) throw new Fault(`${operation.name} is unsupported, so it cannot be edited.`);
    const { name, risk } = tool;
    const summary = edits?.description ? tool.summary : operation.summary;
    const costs = estimateDocument(this.document, [tool]).each;
    return rowOf({ ...operation, name, risk, summary, tool }, index, costs, edits);
  }

  /** A diagnostic names the command's flag that would have let its file be fetched. */
  #unfetched(): Preview['unfetched'] {
    const all = [this.document, ...this.document.operations].flatMap(({ diagnostics }) => diagnostics);
    const asksFor = (flag: string): boolean => all.some(({ message }) => message.includes(`(${flag})`));
    return asksFor('--remote-refs') ? 'remote' : asksFor('--allow-private') ? 'private' : undefined;
  }

  async places(pointers: string[]): Promise<(Place | null)[]> {
    const { locate } = await import('../../../sources/locate.ts');
    const [main] = this.texts.keys();
    const split = pointers.map((whole) => {
      // Only a pointer into another file starts with anything but a slash.
      const [, file = '', pointer = whole] = /^([^/#][^#]*)#(.*)$/s.exec(whole) ?? [];
      return { url: file ? URL.parse(file, main)?.href : main, pointer };
    });
    const places: (Place | null)[] = pointers.map(() => null);
    for (const [url, text] of this.texts) {
      const own = split.filter((each) => each.url === url);
      if (own.length === 0) continue;
      const inText = own.map(({ pointer }) => pointer);
      const found = locate(text, inText);
      own.forEach((each, at) => (places[split.indexOf(each)] = found[at]!));
    }
    return places;
  }
}
