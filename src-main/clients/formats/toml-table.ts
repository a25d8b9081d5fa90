import { isObject, type JsonObject } from '../../base/json.ts';

const keyText = (key: string): string => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));
const pairsOf = (table: JsonObject): string[] =>
  Object.entries(table).map(([key, value]) => `${keyText(key)} = ${valueText(value)}`);

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  // A JSON string, number or boolean is a TOML one too.
  return isObject(value) ? `{ ${pairsOf(value).join(', ')} }` : JSON.stringify(value);
}

/** One entry under one heading, so that it can stand at the end of any file. */
export function tomlTable(section: string, name: string, entry: JsonObject): string {
  return [`[${section}.${keyText(name)}]`, ...pairsOf(entry)].join('\n');
}
