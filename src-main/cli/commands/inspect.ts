import { groupBy } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import type { Operation } from '../../openapi/document.ts';
import type { JsonFlag, SourceFlags } from '../flags.ts';
import { print, printJson, table } from '../output.ts';
import { openSelected } from '../source-input.ts';

export async function inspect(source: string, flags: SourceFlags & JsonFlag): Promise<void> {
  const { document, selected } = await openSelected(source, flags);
  const { title, version, outgoing, diagnostics } = document;
  if (flags.json) {
    const operations = selected.map(({ method, path, operationId = null, name, risk, status, diagnostics }) => {
      return { method, path, operationId, tool: name, risk, status, diagnostics };
    });
    const [webhooks, callbacks] = ['webhook', 'callback'].map((wanted) =>
      outgoing.filter(({ kind }) => kind === wanted),
    );
    return printJson({ title, version, operations, webhooks, callbacks, diagnostics });
  }

  const tally = (key: 'risk' | 'status'): string =>
    [...groupBy(selected, (operation) => operation[key])].map(([value, { length }]) => `${length} ${value}`).join(', ');
  const rows = selected.map(({ name, risk, status, method, path }) => [name, risk, status, `${method} ${path}`]);
  const sections = [
    table(['TOOL', 'RISK', 'STATUS', 'OPERATION'], rows),
    selected.flatMap(notesOn).join('\n'),
    outgoing
      .map(({ kind, name, method }) => `The ${kind} ${name} (${method}) is unsupported: the API sends it.`)
      .join('\n'),
    `${title} ${version}: ${plural(selected.length, 'operation')}${selected.length ? ` (${tally('risk')}; ${tally('status')})` : ''}`,
  ];
  print(sections.filter(Boolean).join('\n\n'));
}

function notesOn({ method, path, status, diagnostics }: Operation): string[] {
  if (diagnostics.length === 0) return [];
  return [`${method} ${path} (${status})`, ...diagnostics.map(({ message, pointer }) => `  ${message} At ${pointer}`)];
}
