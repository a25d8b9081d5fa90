import { Fault } from '../../../base/fault.ts';
import { plural } from '../../../base/text.ts';
import { groupNameFor } from '../../../library/names.ts';
import { estimateDocument } from '../../../mcp/estimate.ts';
import type { ApiDocument, Diagnostic, Operation } from '../../../openapi/document.ts';
import type { Place } from '../../../sources/locate.ts';
import type { Tool } from '../../../tools/model.ts';
import type { Source } from '../../contract/import.ts';
import type { OperationRow, Preview } from '../../contract/views.ts';
import { withoutFlags } from '../../reply.ts';
import { connectionHints } from '../connection-view.ts';

export function toolsAmong(operations: Operation[]): Tool[] {
  return operations.flatMap(({ tool }) => tool ?? []);
}

export function inWindowWords(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.map(({ message, pointer }) => ({ message: withoutFlags(message), pointer }));
}

/** A parsed document, with the texts that it was made of. */
export class OpenDocument {
  private constructor(
    readonly document: ApiDocument,
    readonly remoteRefs: boolean | undefined,
    /** By URL, the main file first. */
    private readonly texts: Map<string, string>,
  ) {}

  static async read(source: Source, report: (stage: string) => void): Promise<OpenDocument> {
    // The same program is the library worker too, which never needs the parsers.
    const { openSource } = await import('../../../sources/open-source.ts');
    const texts = new Map<string, string>();
    let size = 0;
    const onRead = (url: string, text: string): void => {
      texts.set(url, text);
      size += text.length;
      const files = texts.size > 1 ? ` in ${plural(texts.size, 'file')}` : '';
      report(`Finding the operations in ${Math.max(0.1, size / 1e6).toFixed(1)} MB${files}`);
    };
    const document = await openSource(source, { remoteRefs: source.remoteRefs, onRead });
    report(`Listing ${plural(document.operations.length, 'operation')}`);
    return new OpenDocument(document, source.remoteRefs, texts);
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
    const rows = operations.map((operation, index): OperationRow => {
      const { name, method, path, summary, tags, risk, status, tool } = operation;
      const { safeToRepeat, reachesOutside } = tool ?? {};
      const reason = status === 'unsupported' ? withoutFlags(operation.diagnostics[0]?.message ?? '') : undefined;
      const tokens = costs.get(name);
      return { index, name, method, path, summary, tags, risk, safeToRepeat, reachesOutside, status, reason, tokens };
    });
    const lacksRemote = [this.document, ...operations].some((each) =>
      each.diagnostics.some(({ message }) => message.includes('--remote-refs')),
    );
    const [group, hints] = [groupNameFor(title), { ...connectionHints(tools), basePath }];
    return {
      title,
      version,
      location,
      group,
      hints,
      rows,
      outgoing,
      diagnostics: inWindowWords(diagnostics),
      lacksRemote,
    };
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
      const found =
        own.length > 0
          ? locate(
              text,
              own.map(({ pointer }) => pointer),
            )
          : [];
      own.forEach((each, at) => (places[split.indexOf(each)] = found[at]!));
    }
    return places;
  }
}
