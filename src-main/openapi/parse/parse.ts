import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Fault } from '../../base/fault.ts';
import { countOf } from '../../base/text.ts';
import { checkFits, mostThatFit } from '../memory.ts';
import { parseJson } from './json.ts';
import type { Parsed } from './survey.ts';

export function decodeDocument(bytes: Buffer, name: string): string {
  const text = legacyHookDecode(bytes);
  const damage = text.indexOf('\uFFFD');
  if (damage < 0 || isUtf8(bytes)) return text;
  const line = text.slice(0, damage).split('\n').length;
  throw new Fault(`${name}, line ${line}: the text is not UTF-8. Save the file as UTF-8.`);
}

/** The content decides between JSON and YAML, as a file's extension often says neither. */
export function isJsonText(text: string): boolean {
  return /^\s*(\{\s*["}/]|\[|\/[/*])/.test(text);
}

export async function parseText(written: string, name: string): Promise<Parsed> {
  const text = written.startsWith('\uFEFF') ? written.slice(1) : written;
  if (/^\s*$/.test(text)) throw new Fault(`${name} is empty.`);
  if (/^\s*<[a-z!?]/i.test(text)) {
    throw new Fault(`${name} is a web page or XML, not an OpenAPI document. Use the API's JSON or YAML file.`);
  }
  if (/^\s*```/.test(text)) throw new Fault(`${name} starts with a Markdown code fence. Remove the lines with \`\`\`.`);
  if (!isJsonText(text)) return (await import('./yaml.ts')).parseYaml(text, name);
  // Each takes three characters or more, so in a shorter text they need no counting.
  if (text.length > 3 * mostThatFit('objects and lists')) checkFits(countOf(text, '{['), 'objects and lists');
  return parseJson(text, name);
}
