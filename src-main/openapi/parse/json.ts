import { Fault, messageOf } from '../../base/fault.ts';
import { asObject } from '../../base/json.ts';
import { survey, type Parsed } from './survey.ts';

export async function parseJson(text: string, name: string): Promise<Parsed> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { syntaxFault } = await import('./json-places.ts');
    throw syntaxFault(text, name) ?? new Fault(`${name} is not valid JSON: ${messageOf(error)}`);
  }
  const found = survey(value, name);
  // JSON.parse keeps the last of a repeated key in silence, which could make a whole path vanish.
  if (writtenKeys(text) !== found.keys) (await import('./json-places.ts')).checkRepeatedKeys(text, name);

  const info = asObject(asObject(value).info);
  const version =
    typeof info.version === 'number' ? (await import('./json-places.ts')).writtenVersion(text) : undefined;
  return { ...found, value, spelling: (holder, key) => (holder === info && key === 'version' ? version : undefined) };
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const BRACKET = 0x5b;
const COMMA = 0x2c;
const COLON = 0x3a;

/**
 * Counts the colons that follow a closing quote, which is many times quicker than reading every token. The count is
 * off only for unusual keys, and then all it costs is the exact check.
 */
function writtenKeys(text: string): number {
  const before = (index: number): number => {
    do index--;
    while (text.charCodeAt(index) <= SPACE);
    return index;
  };
  let count = 0;
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    const quote = before(colon);
    if (text.charCodeAt(quote) !== QUOTE || text.charCodeAt(quote - 1) === BACKSLASH) continue;
    const last = text.charCodeAt(before(quote));
    if (last !== BRACKET && last !== COMMA && last !== COLON) count++;
  }
  return count;
}
