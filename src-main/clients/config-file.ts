import { accessSync, constants, existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { writeFile } from 'atomically';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { asObject, isObject, own, type JsonObject } from '../base/json.ts';
import type { Client } from './clients.ts';
import { json } from './formats/json.ts';
import { toml } from './formats/toml.ts';

const BOM = '\uFEFF';

/** One entry's place in a client's config. A file's text is `undefined` where there is no file. */
export class ConfigFile {
  constructor(
    readonly client: Client,
    readonly path: string,
    readonly name: string,
  ) {}

  read(path = this.path): string | undefined {
    try {
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
    } catch (error) {
      if (error instanceof TypeError) throw this.#refusal('is not UTF-8 text');
      if (codeOf(error) !== 'ENOENT') throw this.#refusal(`cannot be read (${messageOf(error)})`);
      if (lstatSync(path, { throwIfNoEntry: false })) throw this.#refusal('is a link to a file that is missing');
      return undefined;
    }
  }

  entryIn(text = ''): JsonObject | undefined {
    const entry = own(asObject(this.#parse(text)[this.client.section]), this.name);
    return entry === undefined ? undefined : asObject(entry);
  }

  /** The result is read back, and refused if anything but the entry would mean something else. */
  withEntry(text = '', entry: JsonObject | undefined): string {
    if (isDeepStrictEqual(this.entryIn(text), entry)) return text;
    const { section, format } = this.client;
    const bom = text.startsWith(BOM) ? BOM : '';
    const edited = bom + { json, toml }[format].edit(text.slice(bom.length), section, this.name, entry);
    const rest = (whole: string): unknown => {
      const root = this.#parse(whole);
      return { ...root, [section]: { ...asObject(root[section]), [this.name]: undefined } };
    };
    if (isDeepStrictEqual(this.entryIn(edited), entry) && isDeepStrictEqual(rest(edited), rest(text))) return edited;
    throw this.#refusal(`is laid out so that "${this.name}" cannot be changed alone`);
  }

  /** A link is followed, and the file keeps its owner and mode. */
  async write(text: string | undefined): Promise<void> {
    try {
      if (text === undefined) return rmSync(this.path);
      const exists = existsSync(this.path);
      // Swapping the file in would get round its being read-only.
      if (exists) accessSync(this.path, constants.W_OK);
      // As a stream: given text, the library takes the short write of a filling disk for a whole one.
      await writeFile(this.path, Readable.from([text]), { timeout: 1000, ...(!exists && { mode: 0o600 }) });
    } catch (error) {
      throw this.#refusal(`cannot be written (${messageOf(error)})`);
    }
  }

  #parse(text: string): JsonObject {
    const { section, format } = this.client;
    let root: unknown;
    try {
      root = { json, toml }[format].parse(text.startsWith(BOM) ? text.slice(1) : text);
    } catch (error) {
      throw this.#refusal(`cannot be parsed as ${format.toUpperCase()} (${placeOf(error)})`);
    }
    if (!isObject(root)) throw this.#refusal('does not hold an object');
    if (!isObject(root[section] ?? {})) throw this.#refusal(`has a "${section}" that is not an object`);
    // A copy has ordinary objects throughout, so that values from either parser compare alike.
    return structuredClone(root);
  }

  #refusal(problem: string): Fault {
    return new Fault(`${this.path} ${problem}. It was left as it is.`);
  }
}

/** The TOML parser quotes the line, which may hold another server's secret. */
function placeOf(error: unknown): string {
  const { line } = error as { line?: number };
  if (line !== undefined) return `at line ${line}`;
  // Some broken text trips the parser up, and then its message is about itself.
  return error instanceof TypeError ? 'the parser cannot say where' : messageOf(error).split('\n')[0]!;
}
