import { createHash } from 'node:crypto';
import { isObject, type JsonObject } from '../base/json.ts';

/** Changes with anything in an MCP tool's definition that a model reads or a person has judged, and not with key order. */
export function fingerprintOfDefinition(definition: JsonObject): string {
  const { name, title, description, inputSchema, outputSchema, annotations } = definition;
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const json = JSON.stringify([name, title, description, inputSchema, outputSchema, annotations], sorted);
  return createHash('sha256').update(json).digest('hex').slice(0, 32);
}
