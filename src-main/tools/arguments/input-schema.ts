import { groupBy } from '../../base/collections.ts';
import { isMergePatchType } from '../media-type.ts';
import type { ArgumentShape, Parameter } from '../model.ts';
import { portableSchema } from '../schema/portable.ts';
import type { Schema } from '../schema/schema.ts';
import type { Layout } from './layout.ts';

export interface Argument {
  key: string;
  schema: Schema;
  required: boolean;
}

/** What an agent is shown. `budget` is about how many characters it may take. */
export function inputSchemaOf(layout: Layout, shape: ArgumentShape, budget: number): Schema {
  const root = objectOf(shape === 'flat' ? flatArguments(layout) : groupedArguments(layout));
  return portableSchema(root, layout.view, { budget, levels: shape === 'flat' ? 1 : 2 });
}

export function objectOf(all: Argument[]): Schema {
  const required = all.filter((argument) => argument.required).map(({ key }) => key);
  const properties = Object.fromEntries(all.map(({ key, schema }) => [key, schema]));
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

export function flatArguments({ view, parameters, body, record, fields }: Layout): Argument[] {
  const noted = (schema: Schema, ...notes: (string | false)[]): Schema => {
    if (!notes.some(Boolean)) return schema;
    return { allOf: [schema], description: [view.flatten(schema).description, ...notes].filter(Boolean).join(' ') };
  };
  const all = [...parameters].map(([key, { name, in: location, schema, required }]): Argument => {
    return { key, schema: noted(schema, key !== name && `Sent as the ${location} parameter "${name}".`), required };
  });
  if (!body) return all;
  if (!fields) return [...all, { key: 'body', schema: body.schema, required: body.required }];
  // In a merge patch every property may be left alone, or be removed by null.
  const isMergePatch = isMergePatchType(body.mediaType);
  const needed = new Set(isMergePatch ? [] : record?.required);
  for (const [key, name] of fields) {
    const schema = noted(
      record!.properties![name]!,
      key !== name && `Sent as "${name}".`,
      needed.has(name) && !body.required && 'Required when a body is sent.',
    );
    all.push({
      key,
      schema: isMergePatch ? { allOf: [schema], nullable: true } : schema,
      required: needed.has(name) && body.required,
    });
  }
  return all;
}

function groupedArguments({ parameters, body, record }: Layout): Argument[] {
  const member = ({ name, schema, required }: Parameter): Argument => ({ key: name, schema, required });
  const groups = [...groupBy(parameters.values(), (parameter) => parameter.in)].map(([key, members]): Argument => {
    return { key, schema: objectOf(members.map(member)), required: members.some(({ required }) => required) };
  });
  if (!body) return groups;
  return [...groups, { key: 'body', schema: body.schema, required: body.required && (!record || !!record.required) }];
}
