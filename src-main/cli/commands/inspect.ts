import { groupBy } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import { estimateDocument, type DocumentCost } from '../../mcp/estimate.ts';
import type { Operation } from '../../openapi/document.ts';
import type { JsonFlag, SourceFlags } from '../flags.ts';
import { print, printJson, table } from '../output.ts';
import { openSelected } from '../source-input.ts';

export async function inspect(
  source: string,
  flags: SourceFlags & JsonFlag & { exactTokens?: boolean },
): Promise<void> {
  const { document, selected } = await openSelected(source, flags);
  const { title, version, outgoing, diagnostics } = document;
  const tools = selected.flatMap(({ tool }) => tool ?? []);
  const { each, ...tokens } = flags.exactTokens
    ? await (await import('../../mcp/cost.ts')).documentCost(document, tools)
    : estimateDocument(document, tools);
  if (flags.json) {
    const operations = selected.map(({ method, path, operationId = null, name, risk, status, diagnostics }) => {
      return { method, path, operationId, tool: name, risk, status, diagnostics, tokens: each.get(name) ?? null };
    });
    const [webhooks, callbacks] = ['webhook', 'callback'].map((wanted) =>
      outgoing.filter(({ kind }) => kind === wanted),
    );
    return printJson({ title, version, tokens, operations, webhooks, callbacks, diagnostics });
  }

  const tally = (key: 'risk' | 'status'): string =>
    [...groupBy(selected, (operation) => operation[key])].map(([value, { length }]) => `${length} ${value}`).join(', ');
  const mark = tokens.isExact ? '' : '~';
  const rows = selected.map(({ name, risk, status, method, path }) => {
    return [name, risk, status, each.has(name) ? mark + each.get(name) : '', `${method} ${path}`];
  });
  const sections = [
    table(['TOOL', 'RISK', 'STATUS', 'TOKENS', 'OPERATION'], rows),
    selected.flatMap(notesOn).join('\n'),
    outgoing
      .map(({ kind, name, method }) => `The ${kind} ${name} (${method}) is unsupported: the API sends it.`)
      .join('\n'),
    tools.length > 0 && describeCost(tokens),
    `${title} ${version}: ${plural(selected.length, 'operation')}${selected.length ? ` (${tally('risk')}; ${tally('status')})` : ''}`,
  ];
  print(sections.filter(Boolean).join('\n\n'));
}

function describeCost({ isExact, direct, search, auto }: Omit<DocumentCost, 'each'>): string {
  const [about, atMost] = isExact ? ['', ''] : ['an estimated ', 'at most '];
  return (
    `The tool list costs ${about}${plural(direct, 'token')} in direct mode, and ${atMost}${search} in search mode. ` +
    `The mode auto picks ${auto}.`
  );
}

function notesOn({ method, path, status, diagnostics }: Operation): string[] {
  if (diagnostics.length === 0) return [];
  return [`${method} ${path} (${status})`, ...diagnostics.map(({ message, pointer }) => `  ${message} At ${pointer}`)];
}
