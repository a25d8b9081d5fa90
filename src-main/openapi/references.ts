import { unescape } from 'node:querystring';
import { cached, lazy } from '../base/collections.ts';
import { isObject } from '../base/json.ts';
import { fileUrlOf, type Files } from './files.ts';
import { Node, Unsupported, type SourceFile } from './node.ts';

/** How many references one pointer may lead through, each inside the one before. */
const MOST_PASSED = 10;

/** Finds what a `$ref` names, among a document's files. */
export class References {
  readonly root: Node;
  readonly #files: Files;
  readonly #found = new Map<string, Node | string>();
  readonly #targets = new Set<Node>();
  #passing = 0;
  /** Schemas by `$id` and by `$anchor`. Few documents have any, so they are looked for only when all else fails. */
  readonly #identified = lazy(() => {
    const index = new Map<string, Node>();
    for (const file of this.#files.values())
      if (typeof file !== 'string') addIdentified(Node.rootOf(file), file.url, index);
    return index;
  });

  constructor(files: Files) {
    this.#files = files;
    this.root = Node.rootOf(files.values().next().value as SourceFile);
  }

  /** The node that `reference`, written at `from`, names; or a sentence that says why there is none. */
  find(reference: string, from: Node): Node | string {
    const base = baseOf(from);
    const key = base === this.root.file.url ? reference : `${base} ${reference}`;
    return cached(this.#found, key, () => {
      const found = this.#search(reference, from.file, base);
      if (typeof found === 'string') return `The reference ${JSON.stringify(reference)} is broken: ${found}`;
      this.#targets.add(found);
      return found;
    });
  }

  /** Whether `node` is what a reference names, so that others may come to the very same node. */
  isShared(node: Node): boolean {
    return this.#targets.has(node);
  }

  /** `node`, or what it refers to. What stands beside a reference overrides what it names. */
  follow(node: Node): Node {
    if (typeof node.fields.$ref !== 'string') return node;
    const passed = new Set<Node>();
    for (let current = node; ;) {
      const { $ref } = current.fields;
      if (typeof $ref !== 'string') return current;
      const target = this.find($ref, current);
      if (typeof target === 'string') throw new Unsupported(current.at('$ref'), target);
      if (passed.has(target)) throw new Unsupported(node.at('$ref'), `The reference "${$ref}" leads back to itself.`);
      passed.add(target);
      const overrides = current.entries.filter(([key]) => key !== '$ref');
      current = overrides.length ? target.with({ ...target.fields, ...Object.fromEntries(overrides) }) : target;
    }
  }

  /** As `follow`, where a broken reference is no reason to give up. */
  reach(node: Node): Node | undefined {
    try {
      return this.follow(node);
    } catch (error) {
      if (error instanceof Unsupported) return undefined;
      throw error;
    }
  }

  /** A part of the main document. Where one is split into files, any part may be a reference. */
  at(...keys: string[]): Node {
    return keys.reduce((holder, key) => this.reach(holder.at(key)) ?? holder.at(key), this.root);
  }

  /** The document's map of schemas or of security schemes, in either dialect. */
  declared(kind: 'schemas' | 'securitySchemes'): Node {
    if (!this.root.fields.swagger) return this.at('components', kind);
    return this.at(kind === 'schemas' ? 'definitions' : 'securityDefinitions');
  }

  #search(reference: string, file: SourceFile, base: string): Node | string {
    const hash = reference.indexOf('#');
    const fragment = hash < 0 ? '' : reference.slice(hash + 1);
    const url = fileUrlOf(reference, base);
    if (url === undefined) return 'it is not a valid URL.';
    const self = this.root.at('$self').text;
    const isSelf =
      self !== undefined && fileUrlOf(reference, fileUrlOf(self, file.url) ?? base) === fileUrlOf(self, file.url);
    const loaded = isSelf && file === this.root.file ? file : this.#files.get(fileUrlOf(reference, file.url) ?? url);
    const inFile = (): Node | undefined =>
      typeof loaded === 'object' ? this.#descend(Node.rootOf(loaded), fragment) : undefined;
    const identified = (): Node | undefined => {
      const resource = this.#identified().get(url);
      return this.#identified().get(`${url}#${fragment}`) ?? (resource && this.#descend(resource, fragment));
    };
    const found = base === file.url ? (inFile() ?? identified()) : (identified() ?? inFile());
    return found ?? (typeof loaded === 'string' ? loaded : 'there is nothing at that place.');
  }

  #descend(start: Node, fragment: string): Node | undefined {
    if (fragment === '') return start;
    if (!fragment.startsWith('/')) return undefined;
    let node = start;
    for (const token of fragment.slice(1).split('/')) {
      let child = childOf(node, token);
      // No specification lets a pointer lead through a reference, but the tools that authors check with do.
      if (!child.exists && typeof node.fields.$ref === 'string' && this.#passing < MOST_PASSED) {
        this.#passing++;
        child = childOf(this.reach(node) ?? node, token);
        this.#passing--;
      }
      node = child;
    }
    return node.exists ? node : undefined;
  }
}

/** A schema with an `$id` is the base of the references inside it. */
function baseOf(node: Node): string {
  const outer = node.parent ? baseOf(node.parent) : node.file.url;
  const id = (node.value as { $id?: unknown } | null | undefined)?.$id;
  return typeof id === 'string' ? (fileUrlOf(id, outer) ?? outer) : outer;
}

function childOf(node: Node, token: string): Node {
  const at = (escaped: string): Node => node.at(escaped.replaceAll('~1', '/').replaceAll('~0', '~'));
  const decoded = at(unescape(token));
  // Generators often leave a percent sign in a name unescaped.
  return decoded.exists ? decoded : at(token);
}

function addIdentified(node: Node, outer: string, index: Map<string, Node>): void {
  if (typeof node.value !== 'object') return;
  const { $id, $anchor, $dynamicAnchor } = node.fields;
  const base = typeof $id === 'string' ? (fileUrlOf($id, outer) ?? outer) : outer;
  if (base !== outer) index.set(base, node);
  for (const anchor of [$anchor, $dynamicAnchor]) if (typeof anchor === 'string') index.set(`${base}#${anchor}`, node);
  const children = isObject(node.value) ? node.entries.map(([, child]) => child) : node.items;
  for (const child of children) addIdentified(child, base, index);
}
