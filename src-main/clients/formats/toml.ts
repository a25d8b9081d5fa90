import { parse, patch } from '@decimalturn/toml-patch';
import { asObject, own } from '../../base/json.ts';
import { lineEndOf, type Format } from './format.ts';
import { tomlTable } from './toml-table.ts';

export const toml: Format = {
  parse: (text) => parse(text),

  edit(text, section, name, entry) {
    const root = parse(text);
    if (entry && !own(asObject(root[section]), name)) {
      const gap = text.trim() === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
      const appended = text + `${gap}${tomlTable(section, name, entry)}\n`.replaceAll('\n', lineEndOf(text));
      if (isValid(appended)) return appended;
    }
    if (entry) (root[section] ??= {})[name] = entry;
    else delete root[section][name];
    // An empty table would be written out where the entry's heading had only implied it.
    const isEmptied = Object.keys(root[section]).length === 0 && !text.includes(`[${section}]`);
    if (isEmptied) delete root[section];
    return patch(text, root);
  },
};

/** No heading can add to a table that was written inline. */
function isValid(text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}
