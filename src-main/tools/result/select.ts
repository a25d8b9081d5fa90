import { compile, TreeInterpreter, type JSONValue } from '@jmespath-community/jmespath';
import { Fault, messageOf } from '../../base/fault.ts';
import { asObject, isObject, own } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { isTimeUp, within } from '../../base/time-limit.ts';
import { roughSizeUpTo, sizeUpTo } from './size.ts';

/** A JMESPath expression that is known to be well formed. */
export interface Selection {
  text: string;
  /** Throws a fault where the expression does not suit the data, or takes too much. */
  apply(data: unknown): unknown;
}

type Node = ReturnType<typeof compile>;
type Interpreter = typeof TreeInterpreter;

/** The standard's, and those of the library's own that cannot make much out of little. */
const FUNCTIONS = `abs avg ceil contains ends_with floor from_items group_by items join keys length lower map max max_by
  merge min min_by not_null reverse sort sort_by starts_with sum to_array to_number to_string type upper values zip`.split(
  /\s+/,
);
const EXAMPLE = 'Write JMESPath over the answer, such as "[].{id: id, name: name}" or "items[:10].title".';
/** In characters of JSON. Any select may do a little, and several passes over its answer, up to a ceiling. */
const WORK = { least: 2_000_000, passes: 20, most: 1.5 * LIMITS.responseBytes };
const STEP = 4;
const NEW_CONTAINER = 40;

export function readSelection(text: string): Selection {
  let root: Node;
  try {
    if (text.length > LIMITS.selectCharacters) throw new Fault(`It is over ${LIMITS.selectCharacters} characters long`);
    checkTree((root = compile(text)));
  } catch (error) {
    throw new Fault(`"select" is not valid: ${clip(messageOf(error), 400)}. ${EXAMPLE}`);
  }
  return {
    text,
    apply(data) {
      // Models also start from the result as they see it, in which the answer is "data".
      const hasData = isObject(data) && Object.hasOwn(data, 'data');
      const isWrapped = hasData
        ? /^data\.data\b/.test(text) && !Object.hasOwn(asObject(data.data), 'data')
        : startsAtData(root);
      return evaluate(root, isWrapped ? { data } : data);
    },
  };
}

/** Whether an expression takes the field "data" from its root. */
function startsAtData(node: Node): boolean {
  if (node.type === 'Field') return node.name === 'data';
  if ('left' in node) return startsAtData(node.left);
  if (node.type === 'Flatten') return startsAtData(node.child);
  if (node.type === 'MultiSelectHash') return node.children.some(({ value }) => startsAtData(value));
  return 'children' in node && node.children.some(startsAtData);
}

function checkTree(node: unknown): void {
  if (typeof node !== 'object' || node === null || (node as Node).type === 'Literal') return;
  checkNode(node as Node);
  Object.values(node).forEach(checkTree);
}

function checkNode(node: Node): void {
  if (node.type === 'LetExpression' || node.type === 'Variable') throw new Fault('Variables are not supported');
  if (node.type !== 'Function') return;
  if (!FUNCTIONS.includes(node.name)) throw new Fault(`There is no ${node.name}(), only: ${FUNCTIONS.join(' ')}`);
}

/** Counts what an expression makes, as a short one can double its input at every step. */
class Metered extends (TreeInterpreter.constructor as new () => Interpreter) {
  #left: number;

  constructor(data: unknown) {
    super();
    this.#left = Math.min(WORK.most, WORK.least + WORK.passes * roughSizeUpTo(data, WORK.most / WORK.passes));
  }

  spend(work: number): void {
    if ((this.#left -= work) < 0) throw new Fault('It makes too much data');
  }

  /** One value may stand in many places, so only its full size tells what reading it takes. */
  weighed<T>(value: T, measure = roughSizeUpTo): T {
    this.spend(measure(value, this.#left));
    return value;
  }

  override visit(node: Node, value: JSONValue | Node): ReturnType<Interpreter['visit']> {
    this.spend(node.type.startsWith('MultiSelect') ? NEW_CONTAINER : STEP);
    // Data can pose as an expression, where a function takes one.
    checkNode(node);
    switch (node.type) {
      case 'Field':
        return isObject(value) ? ((own(value, node.name) as JSONValue) ?? null) : null;
      case 'Slice':
        if (typeof value === 'string') this.spend(value.length * STEP);
        break;
      case 'Flatten': {
        const list = this.visit(node.child, value);
        if (!Array.isArray(list)) return null;
        for (const item of list) this.spend(STEP * (Array.isArray(item) ? item.length : 1));
        return list.flat();
      }
      case 'Function': {
        const given = node.children.map((child) => this.visit(child, value)) as JSONValue[];
        if (node.name === 'to_string') this.weighed(given, sizeUpTo);
        else if (!/^(length|type|not_null|to_array)$/.test(node.name)) this.weighed(given);
        const [glue, parts] = given;
        if (node.name === 'join' && Array.isArray(parts)) this.spend(String(glue).length * parts.length);
        return this.runtime.callFunction(node.name, given) as JSONValue;
      }
      case 'Comparator': {
        const [left, right] = [this.visit(node.left, value), this.visit(node.right, value)] as JSONValue[];
        // The standard orders numbers only, so a filter on dates would silently find nothing.
        const areTexts = typeof left === 'string' && typeof right === 'string';
        const [a = null, b = null] = areTexts ? [Number(left > right), Number(left < right)] : [left, right];
        return super.visit(
          { ...node, left: { type: 'Literal', value: a }, right: { type: 'Literal', value: b } },
          null,
        );
      }
    }
    return super.visit(node, value);
  }
}

function evaluate(root: Node, data: unknown): unknown {
  const interpreter = new Metered(data);
  const work = (): unknown => interpreter.weighed(interpreter.search(root, data as JSONValue)) ?? null;
  try {
    return within(LIMITS.selectSeconds * 1000, work);
  } catch (error) {
    const why = isTimeUp(error) ? 'It takes too long' : messageOf(error);
    throw new Fault(`"select" failed on this answer: ${clip(why, 400).replace(/\.$/, '')}.`);
  }
}
