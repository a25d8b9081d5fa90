import { cached, lazy } from '../../base/collections.ts';
import type { Schema } from '../../tools/schema/schema.ts';
import type { Node } from '../node.ts';
import type { References } from '../references.ts';
import type { Conversion } from './converter.ts';

/** Turns a `discriminator` into plain alternatives, each of which shows the value that selects it. */
export class Discriminators {
  readonly #references: References;
  readonly #named: Node;
  /** The named schemas that extend each schema through `allOf`, by the parent's pointer. */
  readonly #children = lazy(() => {
    const children = new Map<string, Node[]>();
    for (const [, child] of this.#named.entries) {
      for (const member of child.at('allOf').items) {
        const parent = this.#references.find(member.at('$ref').text ?? '#', member);
        if (typeof parent !== 'string') cached(children, parent.pointer, () => []).push(child);
      }
    }
    return children;
  });

  constructor(references: References) {
    this.#references = references;
    this.#named = references.declared('schemas');
  }

  alternatives(node: Node, union: Schema[] | undefined, { define }: Conversion): Schema[] | undefined {
    const discriminator = node.at('discriminator');
    const property = discriminator.text ?? discriminator.at('propertyName').text;
    if (property === undefined) return union;
    const on = (rule: Schema): Schema => ({ properties: { [property]: rule } });
    // The selecting value comes first, so that where the alternative has choices of its own that differ, those win.
    const selected = (rule: Schema, alternative: Schema): Schema => ({ allOf: [on(rule), alternative] });

    const values = new Map<string, string[]>();
    for (const [value, entry] of discriminator.at('mapping').entries) {
      const byName = this.#named.at(entry.text ?? '');
      const target = byName.exists ? byName : this.#references.find(entry.text ?? '', entry);
      if (typeof target === 'string' || target.pointer === node.pointer) continue;
      cached(values, define(target), () => []).push(value);
    }
    if (union) {
      return union.map((alternative) => {
        if (alternative.$ref === undefined) return alternative;
        const mapped = values.get(alternative.$ref);
        // Where the name stands in for the value, documents are wrong too often to insist on it.
        return selected(mapped ? { enum: mapped } : { examples: [alternative.$ref.split('/').at(-1)] }, alternative);
      });
    }

    for (const child of this.#descendantsOf(node)) {
      const own = child.at('x-ms-discriminator-value').text ?? child.at('x-discriminator-value').text;
      cached(values, define(child), () => [own ?? child.key!]);
    }
    if (values.size === 0) return undefined;
    const subtypes = [...values].map(([$ref, choices]) => selected({ enum: choices }, { $ref }));
    return [...subtypes, on({ not: { enum: [...new Set([...values.values()].flat())] } })];
  }

  #descendantsOf(node: Node): Node[] {
    const found = new Map([[node.pointer, node]]);
    for (const pointer of found.keys()) {
      for (const child of this.#children().get(pointer) ?? [])
        if (!found.has(child.pointer)) found.set(child.pointer, child);
    }
    return [...found.values()].slice(1);
  }
}
