import { cached } from '../../base/collections.ts';
import { isObject, setOwn } from '../../base/json.ts';
import type { Definitions, Schema } from '../../tools/schema/schema.ts';
import type { Diagnostic } from '../document.ts';
import { checkFits } from '../memory.ts';
import type { Node } from '../node.ts';
import type { References } from '../references.ts';
import { addComposition } from './composition.ts';
import { Discriminators } from './discriminators.ts';
import { addStructure } from './structure.ts';
import { addAnnotations, addValueRules } from './values.ts';

/** What the parts of the conversion need from the whole. */
export interface Conversion {
  convert(node: Node): Schema;
  /** The name of the definition for `target`. */
  define(target: Node): string;
  /** `node`, or what it refers to, for a part of a schema that is no schema. */
  follow(node: Node): Node;
  /** Records that the document had to be repaired or loosened at `node`. */
  repaired(node: Node, message: string): void;
  repairCount(): number;
  discriminators: Discriminators;
}

/**
 * Brings the schemas of every OpenAPI version to one dialect. What a `$ref` names is converted once, as a definition,
 * so the work is as large as the document, however its schemas recur.
 */
export class SchemaConverter {
  readonly definitions: Definitions = {};
  /** What had to be repaired in each definition. */
  readonly repairs = new Map<string, Diagnostic[]>();
  readonly #references: References;
  /** Before OpenAPI 3.1, the keywords beside a `$ref` set no rules. */
  readonly #rulesBesideReferences: boolean;
  /** The pointer of the schemas that have names. */
  readonly #declared: string;
  readonly #names = new Map<Node, string>();
  readonly #waiting: [string, Node][] = [];
  readonly #conversion: Conversion;
  #diagnostics: Diagnostic[] = [];
  #count = 0;

  constructor(references: References, rulesBesideReferences: boolean) {
    this.#references = references;
    this.#declared = references.declared('schemas').pointer;
    this.#rulesBesideReferences = rulesBesideReferences;
    this.#conversion = {
      convert: (node) => this.#convert(node),
      define: (target) => this.#define(target),
      follow: (node) => references.reach(node) ?? node,
      repaired: (node, message) => this.#diagnostics.push(node.say(message)),
      repairCount: () => this.#diagnostics.length,
      discriminators: new Discriminators(references),
    };
  }

  /** Converts a schema and all that it refers to. Repairs of the schema itself go to `diagnostics`. */
  convert(node: Node, diagnostics: Diagnostic[]): Schema {
    this.#diagnostics = diagnostics;
    const schema = this.#convert(node);
    // A list and not recursion, as a chain of references can be longer than the stack is deep.
    for (let next; (next = this.#waiting.pop());) {
      const [name, target] = next;
      this.#diagnostics = [];
      setOwn(this.definitions, name, this.#convert(target));
      if (this.#diagnostics.length > 0) this.repairs.set(name, this.#diagnostics);
    }
    return schema;
  }

  #define(target: Node): string {
    return cached(this.#names, target, () => {
      const { pointer } = target;
      const isDeclared = target.parent?.pointer === this.#declared && !target.key!.includes('#');
      const name = isDeclared ? target.key! : `#${pointer}`;
      if (!Object.hasOwn(this.definitions, name)) {
        setOwn(this.definitions, name, {});
        this.#waiting.push([name, target]);
      }
      return name;
    });
  }

  #convert(node: Node): Schema {
    const conversion = this.#conversion;
    checkFits(++this.#count, 'schemas');
    if (!isObject(node.value)) {
      if (node.value === false) return { not: {} };
      if (node.exists && node.value !== true)
        conversion.repaired(node, 'This is not a schema, so any value is allowed.');
      return {};
    }
    const schema: Schema = {};
    const keyword = typeof node.value.$ref === 'string' ? '$ref' : '$dynamicRef';
    const reference = node.value[keyword];
    if (typeof reference === 'string') {
      const target = this.#references.find(reference, node);
      if (typeof target === 'string') conversion.repaired(node.at(keyword), `${target} Any value is allowed here.`);
      else schema.$ref = this.#define(target);
    }
    if (typeof reference !== 'string' || this.#rulesBesideReferences) {
      addValueRules(schema, node, conversion);
      addStructure(schema, node, conversion);
      addComposition(schema, node, conversion);
    }
    addAnnotations(schema, node);
    return schema;
  }
}
