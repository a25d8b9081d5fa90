import { Fault } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';

export interface Survey {
  /** How many keys all objects have together. */
  keys: number;
  /** Each `$ref` that leaves the file, without its fragment. */
  otherFiles: Set<string>;
}

export interface Parsed extends Survey {
  value: unknown;
  /** How a number was written, where that is more than its value tells: `1.10`, `007`. */
  spelling(holder: unknown, key: string): string | undefined;
}

export function tooDeep(name: string): Fault {
  return new Fault(`${name} is nested more than ${LIMITS.nesting} levels deep, which is the limit.`);
}

/** One walk over a parsed file, for all that must be known before it is read. */
export function survey(value: unknown, name: string): Survey {
  const otherFiles = new Set<string>();
  let keys = 0;
  const visit = (node: object, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooDeep(name);
    if (Array.isArray(node)) {
      for (let at = 0; at < node.length; at++) if (typeof node[at] === 'object' && node[at]) visit(node[at], depth + 1);
      return;
    }
    for (const key in node) {
      const child = (node as Record<string, unknown>)[key];
      keys++;
      if (typeof child === 'object') {
        if (child !== null) visit(child, depth + 1);
      } else if (key === '$ref' && typeof child === 'string' && child[0] !== '#') {
        otherFiles.add(child.split('#')[0]!);
      }
    }
  };
  if (typeof value === 'object' && value !== null) visit(value, 1);
  return { keys, otherFiles };
}
