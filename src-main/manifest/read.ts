// The one place that reads a manifest or a settings file.
import { randomUUID } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type * as z from 'zod';
import { lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { asObject, isObject, type JsonObject } from '../base/json.ts';
import { FORMAT } from '../library/model.ts';
import { decodeDocument, isJsonText, parseText } from '../openapi/parse/parse.ts';
import { readDocumentFile, readStream } from '../sources/files.ts';
import { locate } from '../sources/locate.ts';
import { Findings, type Path } from './findings.ts';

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
    const tree = lazy(() => (isJsonText(text) ? parseTree(text) : undefined));
    const spelling = (path: Path): string => {
      const [holder, key] = [holderOf(parsed.value, path), String(path.at(-1))];
      const node = tree() && findNodeAtLocation(tree()!, path);
      return node
        ? text.slice(node.offset, node.offset + node.length)
        : (parsed.spelling(holder, key) ?? String(holder[key]));
    };
    const linesOf = (paths: Path[]): number[] => locate(text, paths.map(pointerTo)).map(({ line }) => line);
    const reading = { ...start, findings: new Findings(name, linesOf), spelling };
    return { value: checkShape(parsed.value, schema, reading), reading };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { line, message } = syntaxFault(error.message.slice(name.length), text);
    const findings = new Findings(name, () => [line]);
    findings.add('error', [], message);
    return { reading: { ...start, findings, spelling: () => '' } };
  }
}

function pointerTo(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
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
    return void findings.add('error', format === undefined ? [] : ['toolrack'], message);
  }
  let issues = issuesOf(value, schema);
  if (issues.filter((issue) => mend(value, issue, spelling)).length > 0) issues = issuesOf(value, schema);
  for (const issue of issues) report(value, issue, findings);
  return issues.length === 0 ? (value as T) : undefined;
}

/** zod passes over what a record has under `__proto__`, which an API may well call a property. */
function issuesOf(value: unknown, schema: z.ZodType): z.core.$ZodIssue[] {
  const json = JSON.stringify(value);
  if (!json.includes('"__proto__":')) return schema.safeParse(value).error?.issues ?? [];
  const standIn = randomUUID();
  const issues = schema.safeParse(JSON.parse(json.replaceAll('"__proto__":', `"${standIn}":`))).error?.issues ?? [];
  return JSON.parse(JSON.stringify(issues).replaceAll(standIn, '__proto__')) as typeof issues;
}

function holderOf(value: unknown, path: PropertyKey[]): JsonObject {
  return path.slice(0, -1).reduce((holder, key) => holder[key as string] as JsonObject, value as JsonObject);
}

/** Leaving one of these out gives more, or leads elsewhere. One that a template left empty must not do the same. */
const NARROWING = ['tool', 'connection', 'baseUrl', 'operations', 'state', 'risk', 'needsApproval', 'hidden'];

/** What a person meant: `version: 1.10` is text, `port: "80"` is a number, and a key with no value says nothing. */
function mend(value: unknown, issue: z.core.$ZodIssue, spelling: Reading['spelling']): boolean {
  const holder = holderOf(value, issue.path);
  const key = String(issue.path.at(-1));
  const written = holder[key];
  if (written === null && isObject(holder) && !NARROWING.includes(key)) return delete holder[key];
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
  const lack = written === undefined ? 'is missing' : (written === null || written === '') && 'has no value';
  findings.add('error', path, lack && typeof path.at(-1) === 'string' ? `"${path.at(-1)}" ${lack}` : message);
}
