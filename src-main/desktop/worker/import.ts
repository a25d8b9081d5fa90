import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { Fault, messageOf } from '../../base/fault.ts';
import { saveProposal } from '../../library/plan/apply.ts';
import type { Library } from '../../library/store.ts';
import { editedTool } from '../../tools/edits.ts';
import { outputOf } from '../../upstream/bound-tool.ts';
import { newConnection } from '../../upstream/new-connection.ts';
import type { ImportChoice } from '../contract/import.ts';
import type { Handlers } from '../contract/requests.ts';
import { connectionInput } from './connection-input.ts';
import { checkFields, curationOf, homeOf, proposalOf } from './import/choice.ts';
import { inWindowWords, OpenDocument } from './import/open-document.ts';
import { reviewOf } from './import/review.ts';
import { toolView } from './tool-view.ts';

/** A manifest holds every schema, so the page gets its start only. */
const MANIFEST_LINES = 400;

/** Holds one parsed document, and gives the page only rows and details of it. */
export function importHandlers(library: Library, report: (stage: string) => void): Handlers<'import'> {
  let opened: OpenDocument | undefined;

  function open(): OpenDocument {
    if (!opened) throw new Fault('The import worker stopped and lost the document. Open it again.');
    return opened;
  }

  async function manifestText(choice: ImportChoice, folder: string, format: 'yaml' | 'json'): Promise<string> {
    const { manifestOfImport, printManifest } = await import('../../manifest/write.ts');
    return printManifest(manifestOfImport(proposalOf(library, open(), choice), folder).manifest, format);
  }

  return {
    'import.open': async (source) => (opened = await OpenDocument.read(source, report)).preview(),
    'import.row': ({ index, edit }) => {
      const { chosenName, edits } = curationOf(edit);
      return open().editedRow(index, chosenName, edits);
    },
    'import.operation': ({ index, edit }) => {
      const { document } = open();
      const { tool: original, ...operation } = open().operationAt(index);
      const diagnostics = inWindowWords(operation.diagnostics);
      if (!original) return { diagnostics };
      const { edits } = curationOf(edit);
      const tool = editedTool(original, original.name, edits);
      return {
        diagnostics,
        tool: toolView(tool, document.definitions, outputOf(tool, document.outputsOf([tool]))),
        original: original.description,
      };
    },
    'import.listed': async ({ index, choice }) => {
      const { listUnsaved } = await import('../../mcp/unsaved-tool.ts');
      const { tool, name } = open().operationAt(index);
      if (!tool) throw new Fault(`${name} is unsupported, so no agent sees it.`);
      const { chosenName = name, edits } = curationOf(choice.edits.find((each) => each.index === index)?.edit ?? {});
      const { name: group, stored } = homeOf(library, open(), choice);
      // The form may be half filled in. All that matters here is which inputs the connection takes care of.
      const { credentials = [], headers = [] } = { ...stored?.connections[0], ...connectionInput(choice.connection) };
      const version = { name: chosenName, content: { tool, definitions: open().document.definitions }, edits };
      return listUnsaved(
        version,
        { name: group, args: stored?.args ?? 'flat' },
        { ...newConnection({}, []), credentials, headers },
      );
    },
    'import.places': (pointers) => open().places(pointers),
    'import.check': (choice) => checkFields(library, open(), choice),
    'import.test': async (choice) => (await import('./import/trial.ts')).trialOf(library, open(), choice),
    'import.plan': (choice) => reviewOf(library, open(), choice),
    'import.manifest': async (choice) => {
      const lines = (await manifestText(choice, dirname(open().document.location ?? '.'), 'yaml')).split('\n');
      return {
        start: lines.slice(0, MANIFEST_LINES).join('\n'),
        moreLines: Math.max(0, lines.length - MANIFEST_LINES),
      };
    },
    'import.saveManifest': async ({ choice, file }) => {
      const text = await manifestText(choice, dirname(file), /\.json$/i.test(file) ? 'json' : 'yaml');
      await writeFile(file, text).catch((error: unknown) => {
        throw new Fault(`${file} could not be written: ${messageOf(error)}`);
      });
      return file;
    },
    'import.save': async ({ choice, stamp, publish }) => {
      const options = { publish, confirmed: stamp };
      const { group, agents } = await saveProposal(library, proposalOf(library, open(), choice), options);
      return { group, agent: agents?.[0] };
    },
  };
}
