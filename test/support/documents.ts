import { openSource } from '../../src-main/sources/open-source.ts';

export const text = { type: 'string' };
export const whole = { type: 'integer' };
export const listOf = (items) => ({ type: 'array', items });
export const record = (properties, ...required) => ({
  type: 'object',
  properties,
  ...(required.length && { required }),
});
export const named = (name) => ({ $ref: `#/components/schemas/${name}` });
export const parameter = (place, name, schema = text, more = {}) => ({ name, in: place, schema, ...more });
export const content = (mediaType, schema, more = {}) => ({
  required: true,
  content: { [mediaType]: { schema, ...more } },
});
export const json = (schema) => content('application/json', schema);

/** A document from operations by `METHOD /path`. With `swagger` among the root's fields, it is Swagger 2.0. */
export function documentOf(operations, root = {}) {
  const paths = {};
  for (const [route, operation] of Object.entries(operations)) {
    const [, method, path] = /^(\S+) (.*)$/.exec(route);
    (paths[path] ??= {})[method.toLowerCase()] = { responses: { 200: { description: 'Done' } }, ...operation };
  }
  return { ...(!root.swagger && { openapi: '3.0.3' }), info: { title: 'Notes', version: '1' }, paths, ...root };
}

/** A small API with two reads, a write and a delete, which takes a bearer token. */
export const notes = (root = {}) =>
  documentOf(
    {
      'GET /notes': {
        operationId: 'listNotes',
        summary: 'List notes',
        tags: ['notes'],
        parameters: [parameter('query', 'q')],
      },
      'POST /notes': { operationId: 'addNote', tags: ['notes'], requestBody: json(record({ title: text }, 'title')) },
      'DELETE /notes/{id}': {
        operationId: 'deleteNote',
        tags: ['notes'],
        parameters: [parameter('path', 'id', whole)],
      },
      'GET /me': { operationId: 'getMe', tags: ['account'] },
    },
    {
      security: [{ token: [] }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      ...root,
    },
  );

export function read(document) {
  return openSource({ kind: 'text', text: typeof document === 'string' ? document : JSON.stringify(document) });
}
