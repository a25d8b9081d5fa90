// Brings the parts of a Swagger 2.0 document to the shape of OpenAPI 3. Each part keeps its place in the original.
import { essenceOf, FORM, MULTIPART } from '../tools/media-type.ts';
import type { Context } from './context.ts';
import type { Node } from './node.ts';
import type { References } from './references.ts';

const DELIMITED = new Map([
  ['ssv', 'spaceDelimited'],
  ['pipes', 'pipeDelimited'],
  ['tsv', 'tabDelimited'],
]);
const DELIMITERS = new Map([
  ['ssv', ' '],
  ['pipes', '|'],
  ['tsv', '\t'],
]);

/** `parameters` are the operation's and its path's together, with references followed. */
export function upgradeOperation(operation: Node, parameters: Node[], { references, repairs }: Context): Node {
  const mediaTypes = (key: string): string[] => {
    const list = operation.at(key).exists ? operation.at(key) : references.root.at(key);
    return [list, ...list.items].flatMap(({ text }) => text ?? []);
  };
  const within = (location: string): Node[] => parameters.filter(({ fields }) => fields.in === location);
  const [body] = within('body');
  const fields = within('formData');
  if (body && fields[0])
    repairs.push(fields[0].say('An operation cannot have both a body and a form, so the form is left out.'));
  const produces = mediaTypes('produces');

  return operation.with({
    ...operation.fields,
    servers: operation.at('schemes').exists ? upgradeServers(references.root, operation.at('schemes')) : undefined,
    parameters: parameters
      .filter(({ fields }) => fields.in !== 'body' && fields.in !== 'formData')
      .map(upgradeParameter),
    requestBody: body
      ? upgradeBody(body, mediaTypes('consumes'))
      : fields.length > 0
        ? upgradeForm(fields, mediaTypes('consumes'))
        : undefined,
    responses: Object.fromEntries(
      operation
        .at('responses')
        .entries.map(([status, response]) => [status, upgradeResponse(response, produces, references)]),
    ),
  });
}

export function upgradeServers(root: Node, schemes: Node = root.at('schemes')): Node {
  const host = root.at('host').text?.replace(/\/+$/, '');
  const basePath = root.at('basePath').text ?? '';
  const path = /^(https?:\/)?\//.test(basePath) ? basePath : `/${basePath}`;
  const place = root.at(host ? 'host' : 'basePath');
  const server = (url: string): Node => place.with({ url: place.with(url) });
  if (!host) return place.with([server(path)]);
  if (host.includes('://')) return place.with([server(host + path)]);
  const stated = ['https', 'http'].find((scheme) => schemes.items.some(({ text }) => text?.toLowerCase() === scheme));
  return place.with([server(`${stated ? `${stated}:` : ''}//${host}${path}`)]);
}

/** A parameter that is not the body is its own schema. */
function schemaOf(parameter: Node): Node {
  const { fields } = parameter;
  if (fields.type === undefined && fields.schema !== undefined) return parameter.at('schema');
  return parameter.with({ ...fields, required: undefined, example: fields.example ?? fields['x-example'] });
}

function serializationOf(parameter: Node): object {
  const format = parameter.at('collectionFormat').text ?? 'csv';
  const inner: string[] = [];
  for (let items = parameter.at('items'); items.fields.type === 'array'; items = items.at('items')) {
    inner.push(DELIMITERS.get(items.at('collectionFormat').text ?? '') ?? ',');
  }
  return { style: DELIMITED.get(format), explode: format === 'multi', innerDelimiters: inner };
}

function upgradeParameter(parameter: Node): Node {
  return parameter.with({ ...parameter.fields, ...serializationOf(parameter), schema: schemaOf(parameter) });
}

function upgradeBody(parameter: Node, consumes: string[]): Node {
  const media = parameter.with({ schema: parameter.at('schema') });
  const types = consumes.length > 0 ? consumes : ['*/*'];
  const content = parameter.with(Object.fromEntries(types.map((type) => [type, media])));
  return parameter.with({ ...parameter.fields, content });
}

function upgradeForm(fields: Node[], consumes: string[]): Node {
  const place = fields[0]!;
  const named = fields.filter((field) => field.at('name').text);
  const byName = (map: (field: Node) => Node, of = named): object =>
    Object.fromEntries(of.map((field) => [field.at('name').text, map(field)]));
  const isFile = (field: Node): boolean => [field, field.at('items')].some(({ fields }) => fields.type === 'file');
  const accepted = consumes.map(essenceOf);
  const isMultipart = named.some(isFile) || (accepted.includes(MULTIPART) && !accepted.includes(FORM));
  const required = named.filter((field) => field.at('required').flag).map((field) => field.at('name').text);
  const lists = named.filter((field) => field.fields.type === 'array' && !isFile(field));
  const media = place.with({
    schema: place.with({ type: 'object', properties: byName(schemaOf), required }),
    encoding: byName((field) => field.with(serializationOf(field)), lists),
  });
  return place.with({ required: required.length > 0, content: { [isMultipart ? MULTIPART : FORM]: media } });
}

function upgradeResponse(response: Node, produces: string[], references: References): Node {
  const target = references.reach(response);
  if (!target) return response;
  const schema = target.at('schema');
  const types = produces.length > 0 ? produces : schema.exists ? ['*/*'] : [];
  return target.with({ content: Object.fromEntries(types.map((type) => [type, { schema }])) });
}
