import { LOCATIONS, type Body, type Parameter, type Tool } from '../model.ts';
import { marked } from '../names.ts';
import { slotOf, UNTOLD_COOKIES } from '../placement.ts';
import { typesOf, type Definitions, type Schema } from '../schema/schema.ts';
import { SchemaView } from '../schema/view.ts';
import type { Withheld } from './curate.ts';

/** Which arguments a tool has, and what each is called in the flat shape. */
export interface Layout {
  view: SchemaView;
  /** By flat key. */
  parameters: Map<string, Parameter>;
  body?: Body;
  /** The body's flat schema, where it is a plain object whose every property is known. */
  record?: Schema;
  /** The wire name of each body property by its flat key, where they stand among the top-level arguments. */
  fields?: Map<string, string>;
  /** What a person has hidden or pinned. It is in none of the above. */
  withheld?: Withheld[];
}

const KEY_LENGTH = 64;
const VALID_KEY = /^[a-zA-Z0-9_.-]{1,64}$/;
const SIGNS = new Map([
  ['<=', '_lte'],
  ['>=', '_gte'],
  ['!=', '_not'],
  ['<', '_lt'],
  ['>', '_gt'],
]);

/** `filled` are the places of the request that the connection fills. */
export function layoutOf({ request }: Tool, definitions: Definitions, filled: string[] = []): Layout {
  const { body, security = [] } = request;
  const takesFiles = body?.kind === 'multipart' || body?.kind === 'bytes' || body?.otherTypes !== undefined;
  const view = SchemaView.of(definitions, takesFiles ? 'upload' : 'input');
  const credentials = security.flat().flatMap(({ placement }) => (placement ? slotOf(placement) : []));
  const hidden = new Set([...filled, ...credentials]);
  const offered = LOCATIONS.flatMap((location) =>
    request.parameters.filter(
      ({ name, in: own }) => own === location && (location === 'path' || !hidden.has(slotOf({ kind: location, name }))),
    ),
  ).map((parameter) =>
    parameter.in === 'cookie' && hidden.has(UNTOLD_COOKIES) ? { ...parameter, required: false } : parameter,
  );

  const record = body && body.kind !== 'bytes' ? recordOf(view.flatten(body.schema)) : undefined;
  const names = new Set(offered.map(({ name }) => name));
  const properties = Object.keys(record?.properties ?? {});
  const isLifted = record !== undefined && !properties.some((name) => names.has(name));

  const inputs = [...offered, ...(isLifted ? properties.map((name) => ({ name, in: 'body' })) : [])];
  const keys = keysFor(inputs, body && !isLifted ? ['body'] : []);
  return {
    view,
    parameters: new Map(offered.map((parameter, index) => [keys[index]!, parameter])),
    body,
    record,
    fields: isLifted ? new Map(properties.map((name, index) => [keys[offered.length + index]!, name])) : undefined,
  };
}

function recordOf(flat: Schema): Schema | undefined {
  if (typesOf(flat).join() !== 'object' || flat.anyOf || flat.patternProperties) return undefined;
  if (flat.additionalProperties === false) return flat;
  const hasConditionalFields = flat.then?.properties ?? flat.else?.properties;
  return flat.additionalProperties || hasConditionalFields || Object.keys(flat.properties ?? {}).length === 0
    ? undefined
    : flat;
}

/** A name that clients accept is its own key for the first input that has it. The others get keys made for them. */
function keysFor(inputs: { name: string; in: string }[], reserved: string[]): string[] {
  const taken = new Set([...reserved, '__proto__']);
  const claim = (key: string): boolean => VALID_KEY.test(key) && !taken.has(key) && Boolean(taken.add(key));
  const kept = inputs.map(({ name }) => claim(name));
  return inputs.map(({ name, in: location }, index) => {
    if (kept[index]) return name;
    const plain = VALID_KEY.test(name) ? name : aliasOf(name) || location;
    const suffixes = ['', ...(name.endsWith('[]') ? ['_list'] : []), `_${location}`];
    return suffixes.map((suffix) => plain + suffix).find(claim) ?? marked(plain, `${location} ${name}`, KEY_LENGTH);
  });
}

function aliasOf(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[<>!]=|[<>]/g, (sign) => SIGNS.get(sign)!)
    .replace(/[^a-zA-Z0-9_.-]+/g, '_')
    .replace(/^_+|_+$/g, '');
}

/** In words, each input whose flat key is not its own name. */
export function renamesIn(tool: Tool, definitions: Definitions): string[] {
  const { parameters, fields = [] } = layoutOf(tool, definitions);
  const inputs = [
    ...[...parameters].map(([key, { name, in: location }]) => ({ key, name, kind: `${location} parameter` })),
    ...[...fields].map(([key, name]) => ({ key, name, kind: 'body property' })),
  ];
  return inputs
    .filter(({ key, name }) => key !== name)
    .map(
      ({ key, name, kind }) =>
        `The ${kind} "${name}" is the argument "${key}", as its own name is ${VALID_KEY.test(name) ? 'taken' : 'one that clients refuse'}.`,
    );
}
