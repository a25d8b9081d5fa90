import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import * as yaml from 'js-yaml';
import { lazy } from '../base/collections.ts';
import { isJsonText } from '../openapi/parse/parse.ts';

export type Path = (string | number)[];

export interface Places {
  /** The line at which a path is written. For one that is not, the line of the nearest thing around it. */
  lineOf(path: Path): number;
  /** The text of a value, in a file that is JSON. */
  jsonAt(path: Path): string | undefined;
}

/** Reads the text again only when it is first asked. */
export function placesIn(text: string): Places {
  const isJson = isJsonText(text);
  const tree = lazy(() => parseTree(text));
  const nodeAt = (path: Path): Node | undefined => (isJson ? findNodeAtLocation(tree()!, path) : undefined);
  const yamlOffsetOf = lazy(() => yamlOffsets(text));
  const offsetOf = (path: Path): number | undefined => {
    const node = nodeAt(path);
    return isJson ? (node?.parent?.type === 'property' ? node.parent : node)?.offset : yamlOffsetOf()(path);
  };
  const lineEnds = lazy(() => Array.from(text.matchAll(/\r\n?|\n|$/g), ({ index }) => index));
  return {
    lineOf(path) {
      let offset: number | undefined;
      for (let length = path.length; offset === undefined && length >= 0; length--) {
        offset = offsetOf(path.slice(0, length));
      }
      return lineEnds().findIndex((end) => end >= (offset ?? 0)) + 1;
    },
    jsonAt(path) {
      const node = nodeAt(path);
      return node && text.slice(node.offset, node.offset + node.length);
    },
  };
}

function yamlOffsets(text: string): (path: Path) => number | undefined {
  const { DOCUMENT, MAPPING, SEQUENCE, SCALAR, POP } = yaml.EVENT_ID;
  const offsets = new Map<string, number>();
  const open: { type: number; path: string; count: number; key: string }[] = [];
  for (const event of yaml.parseEvents(text, { maxDepth: 1000 })) {
    if (event.type === POP) open.pop();
    if (event.type === DOCUMENT) open.push({ type: DOCUMENT, path: '', count: 0, key: '' });
    if (event.type === POP || event.type === DOCUMENT) continue;

    const parent = open.at(-1)!;
    const index = parent.count++;
    if (parent.type === SEQUENCE) parent.key = String(index);
    else if (index % 2 === 0) parent.key = event.type === SCALAR ? yaml.getScalarValue(text, event) : '';
    const path = parent.type === DOCUMENT ? '' : `${parent.path}\0${parent.key}`;
    const offset = event.type === SCALAR ? event.valueStart : 'start' in event ? event.start : event.anchorStart;
    // A key comes before its value, and is the better place to point at.
    if (offset >= 0 && !offsets.has(path)) offsets.set(path, offset);
    if (event.type === MAPPING || event.type === SEQUENCE) open.push({ type: event.type, path, count: 0, key: '' });
  }
  return (path) => offsets.get(path.map((key) => `\0${key}`).join(''));
}
