import type { WrittenFields } from '../app/api.ts';
import { isObject, parseExact } from '../ui/exact-json.ts';

type Json = Record<string, unknown>;
export type Place = WrittenFields['places'][string];

export interface ArgumentRow {
  id: number;
  key: string;
  required: boolean;
  /** Absent for wherever the method puts it. */
  place?: Place;
  /** Whole, so that what the table has no column for stays. */
  schema: Json;
}

let lastId = 0;

export function newRow(key = '', required = false): ArgumentRow {
  return { id: ++lastId, key, required, schema: { type: 'string' } };
}

/** A hand-written tool's input schema, which a person edits as rows or as JSON. */
export class ArgumentTable {
  rows = $state.raw<ArgumentRow[]>([]);
  /** Set while the schema is edited as JSON. */
  json = $state<string>();
  /** What the schema says besides its arguments. */
  #rest: Json = {};

  constructor({ inputSchema, places }: Pick<WrittenFields, 'inputSchema' | 'places'>) {
    this.rows = Object.entries(places).map(([key, place]) => ({ ...newRow(key), place }));
    this.json = inputSchema;
    this.showRows();
  }

  showJson(): void {
    this.json = this.fields().inputSchema;
  }

  /** JSON that rows cannot hold stays as it is, so that nothing typed is lost. */
  showRows(): boolean {
    const schema = parseExact(this.json?.trim() || '{}');
    if (!isObject(schema)) return false;
    const { properties = {}, required = [], ...rest } = schema;
    if (!isObject(properties) || !Object.values(properties).every(isObject) || !Array.isArray(required)) return false;
    if (!required.every((key) => Object.hasOwn(properties, key)) || '$ref' in rest || 'allOf' in rest) return false;
    this.rows = Object.entries(properties).map(([key, each]) => ({
      ...newRow(key, required.includes(key)),
      place: this.rows.find((row) => row.key === key)?.place,
      schema: each as Json,
    }));
    this.#rest = rest;
    this.json = undefined;
    return true;
  }

  fields(): Pick<WrittenFields, 'inputSchema' | 'places'> {
    const rows = this.rows.map((row) => ({ ...row, key: row.key.trim() }));
    const required = rows.filter((row) => row.required).map(({ key }) => key);
    const schema = {
      ...this.#rest,
      ...(rows.length > 0 && { properties: Object.fromEntries(rows.map(({ key, schema }) => [key, schema])) }),
      ...(required.length > 0 && { required }),
    };
    return {
      inputSchema: this.json ?? (Object.keys(schema).length > 0 ? JSON.stringify(schema, null, 2) : ''),
      places: Object.fromEntries(rows.flatMap(({ key, place }) => (place ? [[key, place]] : []))),
    };
  }
}
