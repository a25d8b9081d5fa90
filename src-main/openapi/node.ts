import { asObject, asText, isObject, type JsonObject } from '../base/json.ts';
import type { Diagnostic } from './document.ts';
import type { Parsed } from './parse/survey.ts';

export interface SourceFile extends Parsed {
  /** What references in it are relative to. */
  url: string;
  /** What stands before a pointer into it: nothing for the main document, else `FILE#`. */
  label: string;
}

/** A value of a document that knows its place, so that whatever is said about it can point there. */
export class Node {
  constructor(
    readonly value: unknown,
    readonly file: SourceFile,
    readonly parent?: Node,
    readonly key?: string,
  ) {}

  static rootOf(file: SourceFile): Node {
    return new Node(file.value, file);
  }

  /** Another value at the same place. It may hold nodes, which keep their own places. */
  with(value: unknown): Node {
    return new Node(value, this.file, this.parent, this.key);
  }

  at(key: string): Node {
    const holder = this.value;
    const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
    const child = has ? (holder as JsonObject)[key] : undefined;
    return child instanceof Node ? child : new Node(child, this.file, this, key);
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** The value if it is an object, else an empty one. */
  get fields(): JsonObject {
    return asObject(this.value);
  }

  /** The value as text, as it was written. */
  get text(): string | undefined {
    const { value } = this;
    if (typeof value === 'string') return value.toWellFormed();
    return asText(value) && (this.file.spelling(this.parent?.value, this.key ?? '') ?? asText(value));
  }

  /** The value as a yes or no, also where it was put in quotes. */
  get flag(): boolean | undefined {
    const { value } = this;
    if (typeof value !== 'string') return typeof value === 'boolean' ? value : undefined;
    return /^(true|yes)$/i.test(value) || (/^(false|no)$/i.test(value) ? false : undefined);
  }

  get items(): Node[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(String(index))) : [];
  }

  get entries(): [string, Node][] {
    return isObject(this.value) ? Object.keys(this.value).map((key) => [key, this.at(key)]) : [];
  }

  get pointer(): string {
    if (!this.parent) return this.file.label;
    return `${this.parent.pointer}/${this.key!.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  }

  say(message: string): Diagnostic {
    return { message, pointer: this.pointer };
  }
}

/** Thrown where an operation cannot become a tool. */
export class Unsupported extends Error {
  readonly diagnostic: Diagnostic;

  constructor(node: Node, message: string) {
    super(message);
    this.diagnostic = node.say(message);
  }
}
