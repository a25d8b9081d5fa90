import { cached } from '../base/collections.ts';
import type { Schema } from '../tools/schema/schema.ts';
import { SchemaView } from '../tools/schema/view.ts';
import type { Node } from './node.ts';
import type { Diagnostic } from './document.ts';
import type { References } from './references.ts';
import type { SchemaConverter } from './schema/converter.ts';

/** What is needed to read the parts of one operation. */
export interface Context {
  /** 2, 3, 3.1 or 3.2. */
  version: number;
  references: References;
  schemas: SchemaConverter;
  /** What had to be repaired or loosened. Anything here makes the operation `degraded`. */
  repairs: Diagnostic[];
}

/** `read`, done once for a part that operations share by reference. Each of them hears of its repairs. */
export function readingOnce<T>(read: (node: Node, context: Context) => T): (node: Node, context: Context) => T {
  const known = new WeakMap<Node, { made: T; repairs: Diagnostic[] }>();
  return (node, context) => {
    if (!context.references.isShared(node)) return read(node, context);
    const { made, repairs } = cached(known, node, () => {
      const own = { ...context, repairs: [] };
      return { made: read(node, own), repairs: own.repairs };
    });
    for (const repair of repairs) context.repairs.push(repair);
    return made;
  };
}

export function viewOf({ schemas }: Context): SchemaView {
  return SchemaView.of(schemas.definitions, 'input');
}

/** The schema of a parameter or a body. It is asked for although its schema is read-only, as a shared id often is. */
export function convertInput(node: Node, context: Context): Schema {
  const schema = context.schemas.convert(node, context.repairs);
  return viewOf(context).leavesOut(schema) ? { ...schema, readOnly: false } : schema;
}
