import { Fault } from '../../base/fault.ts';
import { groupNameFor } from '../../library/names.ts';
import { planImport, saveImport, type ImportRequest } from '../../library/import.ts';
import type { Library } from '../../library/store.ts';
import type { ApiDocument, Operation } from '../../openapi/document.ts';
import type { Tool } from '../../tools/model.ts';
import type { Handlers, ImportChoice } from '../contract/requests.ts';
import type { OperationRow, Preview } from '../contract/views.ts';
import { withoutFlags } from '../reply.ts';
import { connectionHints } from './connection-view.ts';
import { checkConnectionFields, checkGroupField } from './fields.ts';
import { toolView } from './tool-view.ts';

/** Holds one parsed document, and gives the page only rows and details of it. */
export function importHandlers(library: Library): Handlers<'import'> {
  let opened: ApiDocument | undefined;
  /** The plan that the page shows. Saving the same choice stores that plan or nothing. */
  let shown: { choice: string; stamp: string } | undefined;

  function document(): ApiDocument {
    if (!opened) throw new Fault('The import worker stopped and lost the document. Open it again.');
    return opened;
  }

  function operationAt(index: number): Operation {
    const operation = document().operations[index];
    if (!operation) throw new Fault(`The document has no operation ${index}.`);
    return operation;
  }

  function requestFor(choice: ImportChoice): ImportRequest {
    const selected = choice.selected.map(operationAt);
    const group = choice.group ?? groupNameFor(document().title);
    checkGroupField(group);
    checkConnectionFields(library, group, choice.connection, toolsAmong(selected));
    return { ...choice, document: document(), selected };
  }

  return {
    'import.open': async (source) => {
      // The same program is the library worker too, which never needs the parsers.
      const { openSource } = await import('../../sources/open-source.ts');
      opened = await openSource(source);
      return previewOf(opened);
    },
    'import.operation': (index) => {
      const { diagnostics, tool } = operationAt(index);
      return { diagnostics, tool: tool && toolView(tool, document().definitions) };
    },
    'import.plan': (choice) => {
      const plan = planImport(library, requestFor(choice));
      shown = { choice: keyOf(choice), stamp: plan.stamp };
      const rows = plan.plan.map((row) => ({ ...row, note: withoutFlags(row.note) }));
      return { ...plan, plan: rows, warnings: plan.warnings.map(withoutFlags) };
    },
    'import.save': async (choice) => {
      const confirmed = shown?.choice === keyOf(choice) ? shown.stamp : undefined;
      return { group: (await saveImport(library, { ...requestFor(choice), confirmed })).group };
    },
  };
}

/** Whether to publish is decided beside the plan, and is no part of it. */
function keyOf({ publish, ...planned }: ImportChoice): string {
  return JSON.stringify(planned);
}

function toolsAmong(operations: Operation[]): Tool[] {
  return operations.flatMap(({ tool }) => tool ?? []);
}

function previewOf(document: ApiDocument): Preview {
  const { title, version, location, basePath, operations, outgoing, diagnostics } = document;
  const rows = operations.map(
    ({ name, method, path, summary, tags, risk, status, tool, diagnostics: [first] }, index): OperationRow => {
      const reason = status === 'unsupported' ? first?.message : undefined;
      const { safeToRepeat, reachesOutside } = tool ?? {};
      return { index, name, method, path, summary, tags, risk, safeToRepeat, reachesOutside, status, reason };
    },
  );
  const hints = { ...connectionHints(toolsAmong(operations)), basePath };
  return { title, version, location, group: groupNameFor(title), hints, rows, outgoing, diagnostics };
}
