import { own } from '../../../base/json.ts';
import { argumentsOf } from '../../../library/argument-edits.ts';
import { storedOutput } from '../../../library/bind.ts';
import { chooseTool, chooseVersion } from '../../../library/choose.ts';
import { editTool } from '../../../library/edit.ts';
import { changeStates } from '../../../library/lifecycle.ts';
import { contentOf, storedTool } from '../../../library/records.ts';
import { restoreStates } from '../../../library/restore-states.ts';
import { twoVersions } from '../../../library/review-refresh.ts';
import type { Library } from '../../../library/store.ts';
import { showTools } from '../../../library/tools.ts';
import { needsApproval } from '../../../tools/edits.ts';
import { SchemaView } from '../../../tools/schema/view.ts';
import type { StoredToolView } from '../../contract/curating.ts';
import type { Input } from '../../contract/requests.ts';
import { withoutFlags } from '../../wording.ts';
import { toolView } from '../tool-view.ts';
import { comparisonOf } from './comparison.ts';
import type { Some } from './handlers.ts';
import { writtenFields } from './written.ts';

export function toolHandlers(
  library: Library,
): Some<'tool' | 'editTool' | 'compare' | 'changeStates' | 'restoreStates'> {
  return {
    'library.tool': (tool) => storedToolView(library, tool),
    'library.editTool': async ({ tool: { name: tool, ...target }, name, edits }) =>
      void (await editTool(library, { ...target, tool }, { ...edits, name }, true)),
    'library.compare': ({ tool: { group, name, version }, from }) =>
      library.read((snapshot) => {
        const tool = chooseTool(snapshot, name, group);
        const [before, after] = [chooseVersion(tool, from), chooseVersion(tool, version)];
        return comparisonOf(twoVersions([snapshot, tool.group, before], [snapshot, tool.group, after]));
      }),
    'library.changeStates': ({ verb, ...choice }) => changeStates(library, verb, choice),
    'library.restoreStates': (moves) => restoreStates(library, moves),
  };
}

function storedToolView(library: Library, { group, name, version }: Input<'library.tool'>): StoredToolView {
  const { versions, edits, original, obstacle, written } = showTools(library, { group, names: [name] }, version)[0]!;
  return library.read((snapshot) => {
    const record = chooseVersion(chooseTool(snapshot, name, group), version);
    const { tool, definitions } = storedTool(snapshot, record);
    const view = SchemaView.of(definitions, 'input');
    return {
      ...{ name, version, versions, edits, original },
      view: toolView(tool, definitions, storedOutput(snapshot, record)),
      asksByRisk: needsApproval(tool, undefined),
      obstacle: obstacle && withoutFlags(obstacle),
      written: written && writtenFields(written),
      arguments: argumentsOf(contentOf(snapshot, record)).map(({ place, key, required, schema }) => {
        const pin = own(edits.arguments, place)?.pin;
        const { description = '' } = view.flatten(schema);
        return { place, key, required, description, pin: typeof pin === 'string' ? pin : JSON.stringify(pin) };
      }),
    };
  });
}
