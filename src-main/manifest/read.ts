// The one place that reads a manifest or a settings file.
import { dirname, resolve } from 'node:path';
import type * as z from 'zod';
import { Fault } from '../base/fault.ts';
import { asObject, isObject, type JsonObject } from '../base/json.ts';
import { FORMAT } from '../library/model.ts';
import { decodeDocument, parseText } from '../openapi/parse/parse.ts';
import { readDocumentFile, readStream } from '../sources/files.ts';
import { Findings } from './findings.ts';
import { placesIn, type Path } from './lines.ts';

/** What is needed to read one file, and what is learnt on the way. */
export interface Reading {
  findings: Findings;
  /** What its paths start from. */
  folder: string;
  /** Each reference to something that is not in the file. */
  references: ({ path: Path } & ({ env: string } | { stored: true }))[];
  /** How the number or the boolean at `path` was written. */
  spelling(path: Path): string;
}

/**
 * `-` is standard input. A file that cannot be had is thrown; what is wrong inside it is among the findings. There is no
 * `value` where the file does not have the right shape.
 */
export async function readShaped<T>(file: string, schema: z.ZodType<T>): Promise<{ value?: T; reading: Reading }> {
  const name = file === '-' ? 'Standard input' : file;
  const bytes = await (file === '-' ? readStream(process.stdin, name) : readDocumentFile(file, name));
  const start = { folder: dirname(resolve(file)), references: [] };
  let text = '';
  try {
    const parsed = await parseText((text = decodeDocument(bytes, name)), name);
    const { lineOf, jsonAt } = placesIn(text);
    const spelling = (path: Path): string => {
      const [holder, key] = [holderOf(parsed.value, path), String(path.at(-1))];
      return parsed.spelling(holder, key) ?? jsonAt(path) ?? String(holder[key]);
    };
    const reading = { ...start, findings: new Findings(name, lineOf), spelling };
    return { value: checkShape(parsed.value, schema, reading), reading };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { line, message } = syntaxFault(error.message.slice(name.length), text);
    const findings = new Findings(name, () => line);
    findings.add('error', [], message);
    return { reading: { ...start, findings, spelling: () => '' } };
  }
}

/** `said` is the reader's message after the file's name. */
function syntaxFault(said: string, text: string): { line: number; message: string } {
  // To YAML, a bare {{ global.x }} is a map with a map for its key, and it cannot say where.
  const bare = said.includes('complex keys') ? text.split('\n').findIndex((line) => /[-:]\s+\{\{/.test(line)) : -1;
  if (bare >= 0) return { line: bare + 1, message: 'Text that starts with {{ must be in quotes' };
  const [place, line = 1] = /^(?:, line (\d+))?(?:, column \d+)?:? ?/.exec(said)!;
  const message = `The file ${place.includes(':') ? 'cannot be read: ' : ''}${said.slice(place.length)}`;
  return { line: Number(line), message };
}

/** Gives the value as it was written and not as zod copies it, which would change the order of its keys. */
function checkShape<T>(value: unknown, schema: z.ZodType<T>, { findings, spelling }: Reading): T | undefined {
  const { toolrack: format, openapi, swagger } = asObject(value);
  if (format !== FORMAT && format !== String(FORMAT)) {
    const message =
      typeof format === 'number' && format > FORMAT
        ? `The file has format ${format}, and this Toolrack reads format ${FORMAT}. Upgrade Toolrack`
        : (openapi ?? swagger)
          ? 'This is an OpenAPI document. "toolrack import" reads those'
          : `The file must say its format at the top, as "toolrack: ${FORMAT}"`;
    return void findings.add('error', ['toolrack'], message);
  }
  let issues = schema.safeParse(value).error?.issues ?? [];
  if (issues.filter((issue) => mend(value, issue, spelling)).length > 0)
    issues = schema.safeParse(value).error?.issues ?? [];
  for (const issue of issues) report(value, issue, findings);
  return issues.length === 0 ? (value as T) : undefined;
}

function holderOf(value: unknown, path: PropertyKey[]): JsonObject {
  return path.slice(0, -1).reduce((holder, key) => holder[key as string] as JsonObject, value as JsonObject);
}

/** What a person meant: `version: 1.10` is text, `port: "80"` is a number, and a key with no value says nothing. */
function mend(value: unknown, issue: z.core.$ZodIssue, spelling: Reading['spelling']): boolean {
  const holder = holderOf(value, issue.path);
  const key = String(issue.path.at(-1));
  const written = holder[key];
  if (written === null && isObject(holder)) return delete holder[key];
  const wantsNumber = issue.code === 'invalid_type' ? issue.expected === 'number' : issue.path.join() === 'toolrack';
  if (wantsNumber && typeof written === 'string' && /^-?\d+(\.\d+)?$/.test(written)) {
    holder[key] = Number(written);
    return true;
  }
  const wantsText = (each: z.core.$ZodIssue): boolean => each.code === 'invalid_type' && each.expected === 'string';
  const isText = issue.code === 'invalid_union' ? issue.errors.flat().some(wantsText) : wantsText(issue);
  if (!isText || (typeof written !== 'number' && typeof written !== 'boolean')) return false;
  holder[key] = spelling(issue.path as Path);
  return true;
}

/** No message repeats a value, as what is wrong with it may be that it is a secret. */
function report(value: unknown, issue: z.core.$ZodIssue, findings: Findings): void {
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') {
    for (const key of issue.keys) findings.add('error', [...path, key], `"${key}" is not a known key here`);
    return;
  }
  const written = holderOf(value, path)[path.at(-1)!];
  const message = issue.message.replace(/^Invalid \w+: e/, 'E');
  findings.add('error', path, written === undefined ? `"${path.at(-1)}" is missing` : message);
}
