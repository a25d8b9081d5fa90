// JSON with comments. jsonc-parser finds the places; its own `modify` would format the neighbours anew, and drops the
// comments beside what it removes.
import { createScanner, getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { lineEndOf, type Format } from './format.ts';

export const json: Format = {
  parse(text) {
    const tree = treeOf(text);
    return tree ? getNodeValue(tree) : {};
  },

  edit(text, section, name, entry) {
    const root = treeOf(text);
    if (!root) {
      const start = text.trim() === '' ? '' : text.trimEnd() + lineEndOf(text);
      return json.edit(`${start}{}${lineEndOf(text)}`, section, name, entry);
    }
    const servers = propertyOf(root, section)?.children![1];
    if (!servers) return insert(text, root, section, { [name]: entry });
    if (servers.type !== 'object') return replace(text, servers, { [name]: entry });
    const property = propertyOf(servers, name);
    if (!property) return insert(text, servers, name, entry);
    return entry ? replace(text, property.children![1]!, entry) : remove(text, property);
  },
};

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree;
  const what = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
  throw new Error(`${what.toLowerCase()} at line ${text.slice(0, first.offset).split('\n').length}`);
}

/** Of two with one key, the last counts. */
function propertyOf({ children = [] }: Node, key: string): Node | undefined {
  return children.findLast((property) => property.children![0]!.value === key);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))![0];
}

function indentStep(text: string): string {
  return /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
}

function printed(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentStep(text)).replaceAll('\n', lineEndOf(text) + indent);
}

function replace(text: string, { offset, length }: Node, value: unknown): string {
  return text.slice(0, offset) + printed(text, value, indentAt(text, offset)) + text.slice(offset + length);
}

/** In first place, so that no neighbour's line needs a comma. */
function insert(text: string, object: Node, key: string, value: unknown): string {
  const [eol, outer] = [lineEndOf(text), indentAt(text, object.offset)];
  const indent = outer + indentStep(text);
  // A comment beside the brace stays there.
  const restOfLine = /^[ \t]*(\/\/[^\r\n]*)?(?=[\r\n])/.exec(text.slice(object.offset + 1))?.[0];
  const at = object.offset + 1 + (restOfLine?.length ?? 0);
  const hasOthers = object.children!.length > 0;
  const after = (hasOthers ? ',' : '') + (restOfLine === undefined ? eol + (hasOthers ? indent : outer) : '');
  const property = `${JSON.stringify(key)}: ${printed(text, value, indent)}`;
  return text.slice(0, at) + eol + indent + property + after + text.slice(at);
}

/** Takes one comma along: the one after it, or else the one before. */
function remove(text: string, property: Node): string {
  const siblings = property.parent!.children!;
  const previous = siblings[siblings.indexOf(property) - 1];
  const end = property.offset + property.length;
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const without = (from: number, to?: number): string =>
    comma !== undefined && comma >= from && comma < (to ?? Infinity)
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const [before, after] = [without(0, property.offset), without(end)];
  const isAlone = /^[ \t]*[\r\n]/.test(after);
  return (isAlone ? before.replace(/\r?\n[ \t]*$/, '') : before) + after;
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}
