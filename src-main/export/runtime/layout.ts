import { own } from '../../base/json.ts';
import type { Withheld } from '../../tools/arguments/curate.ts';
import { objectOf } from '../../tools/arguments/input-schema.ts';
import type { Layout } from '../../tools/arguments/layout.ts';
import type { Parameter } from '../../tools/model.ts';
import { SchemaView } from '../../tools/schema/view.ts';
import { usualSerialization } from '../usual-serialization.ts';
import { isRequired, schemaFrom, shapeInside } from './from-zod.ts';
import type * as Declared from './runtime.d.mts';

/** The Zod schema is the only statement of the arguments in a tool's file, so that an edit of it takes effect. */
export function layoutFrom(shape: Declared.Shape, request: Declared.Request): Layout {
  const parameters = new Map<string, Parameter>();
  const withheld: Withheld[] = [];
  for (const { name, argument = name, pin, ...written } of request.parameters ?? []) {
    const parameter = { ...usualSerialization(written.in), ...written, name, schema: {}, required: false };
    const isGrouped = request.arguments === 'grouped';
    const type = isGrouped ? own(shapeInside(shape[written.in]), name) : own(shape, argument);
    const key = isGrouped ? `${written.in}.${name}` : argument;
    if (pin !== undefined)
      withheld.push({ place: `${written.in}.${name}`, schema: {}, required: false, parameter, pin });
    else if (type) parameters.set(key, { ...parameter, schema: schemaFrom(type), required: isRequired(type) });
  }
  for (const { field, pin } of request.body?.withheld ?? []) {
    withheld.push({ place: field === undefined ? 'body' : `body.${field}`, schema: {}, required: false, field, pin });
  }
  const others = Object.entries(shape).filter(([key]) => !parameters.has(key));
  const body = request.body && bodyLayout(request.body, Object.fromEntries(others));
  return { view: SchemaView.of({}, 'input'), parameters, withheld, ...body };
}

function bodyLayout(body: Declared.Body, shape: Declared.Shape): Pick<Layout, 'body' | 'record' | 'fields'> {
  if (!body.fields) {
    if (!shape.body) return {};
    const schema = schemaFrom(shape.body);
    const isRecord = body.kind !== 'bytes' && schema.additionalProperties === false && !schema.nullable;
    return { body: { ...body, schema }, record: isRecord ? schema : undefined };
  }
  const { names, required = [] } = body.fields;
  const fields = new Map(Object.keys(shape).map((key) => [key, own(names, key) ?? key]));
  const record = objectOf(
    [...fields].map(([key, name]) => ({
      key: name,
      schema: schemaFrom(shape[key]!),
      required: isRequired(shape[key]!) || required.includes(name),
    })),
  );
  return { body: { ...body, schema: record }, record, fields };
}
