import { own } from '../../base/json.ts';
import type { ArgumentEdits } from '../edits.ts';
import type { Parameter } from '../model.ts';
import { typesOf, type Schema } from '../schema/schema.ts';
import type { Layout } from './layout.ts';

/** An argument that a person can describe, hide or pin. */
export interface Editable {
  /** What its edits are stored under. */
  place: string;
  /** What an agent calls it in the flat shape. A property inside the argument `body` has none. */
  key?: string;
  schema: Schema;
  required: boolean;
  parameter?: Parameter;
  /** The wire name of a body property. With neither this nor `parameter`, it is the whole body. */
  field?: string;
}

/** An argument that the caller cannot give. One that has no `pin` is not sent. */
export type Withheld = Editable & { pin?: unknown };

/** The body's flat schema, where it is one object and so has properties to speak of. */
function bodyObject({ view, body, record }: Layout): Schema | undefined {
  if (record || !body || body.kind === 'bytes') return record;
  const flat = view.flatten(body.schema);
  const types = typesOf(flat).filter((type) => type !== 'null');
  return types.join() === 'object' && !flat.anyOf ? flat : undefined;
}

export function editableArguments(layout: Layout): Editable[] {
  const { parameters, body, fields } = layout;
  const all = [...parameters].map(([key, parameter]): Editable => {
    const { name, in: location, schema, required } = parameter;
    return { place: `${location}.${name}`, key, schema, required, parameter };
  });
  if (!body) return all;
  all.push({ place: 'body', key: fields ? undefined : 'body', schema: body.schema, required: body.required });
  const object = bodyObject(layout);
  const keys = new Map([...(fields ?? [])].map(([key, name]) => [name, key]));
  for (const [field, schema] of Object.entries(object?.properties ?? {})) {
    const required = object?.required?.includes(field) ?? false;
    all.push({ place: `body.${field}`, key: keys.get(field), schema, required, field });
  }
  return all;
}

/** The layout that an agent gets: with a person's descriptions, and without what is hidden or pinned. */
export function curatedLayout(layout: Layout, edits: ArgumentEdits | undefined): Layout {
  if (!edits) return layout;
  const withheld: Withheld[] = [];
  const offered = new Map<string, Schema>();
  for (const argument of editableArguments(layout)) {
    const { description, hidden, pin } = own(edits, argument.place) ?? {};
    if (hidden || pin !== undefined) withheld.push({ ...argument, pin });
    else offered.set(argument.place, description ? { allOf: [argument.schema], description } : argument.schema);
  }
  const parameters = new Map<string, Parameter>();
  for (const [key, parameter] of layout.parameters) {
    const schema = offered.get(`${parameter.in}.${parameter.name}`);
    if (schema) parameters.set(key, { ...parameter, schema });
  }
  const curated = { view: layout.view, parameters, withheld };
  const { body, fields } = layout;
  const schema = offered.get('body');
  if (!body || !schema) return curated;

  const object = bodyObject(layout);
  if (!object) return { ...curated, body: { ...body, schema } };
  const isOffered = (field: string): boolean => offered.has(`body.${field}`);
  const isPinned = (field: string): boolean => own(edits, `body.${field}`)?.pin !== undefined;
  const names = Object.keys(object.properties ?? {});
  const required = object.required?.filter((field) => !names.includes(field) || isOffered(field));
  // Rules that speak of several properties at once would miss the pinned ones, so the API judges those.
  const { minProperties, dependentRequired, if: _, then: __, else: ___, required: ____, ...plain } = object;
  const rest: Schema = {
    ...(names.some(isPinned) ? plain : object),
    description: layout.view.flatten(schema).description,
    properties: Object.fromEntries(names.filter(isOffered).map((name) => [name, offered.get(`body.${name}`)!])),
    required: required?.length ? required : undefined,
  };
  // A pin sends the body whatever the caller does, so what else it requires must be given.
  const isNeeded = names.some(isPinned) ? rest.required !== undefined : body.required;
  return {
    ...curated,
    body: { ...body, schema: rest, required: isNeeded },
    record: layout.record && rest,
    fields: fields && new Map([...fields].filter(([, name]) => isOffered(name))),
  };
}

/** The flat keys of the arguments whose description a person wrote. */
export function describedKeys(layout: Layout, edits: ArgumentEdits): string[] {
  return editableArguments(layout).flatMap(({ place, key = 'body' }) => (own(edits, place)?.description ? [key] : []));
}
