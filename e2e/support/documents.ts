const ok = { 200: { description: 'Done' } };
const id = { name: 'id', in: 'path', required: true, description: 'Which note', schema: { type: 'integer' } };

/** Two reads, a change, a delete, and an operation that cannot become a tool. It names no server. */
export const notes = {
  openapi: '3.0.3',
  info: { title: 'Notes', version: '1' },
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } },
  paths: {
    '/notes': {
      get: { operationId: 'listNotes', summary: 'List notes', responses: ok },
      post: { operationId: 'addNote', summary: 'Add a note', responses: ok },
    },
    '/notes/{id}': {
      get: { operationId: 'getNote', summary: 'Get a note', parameters: [id], responses: ok },
      delete: { operationId: 'deleteNote', summary: 'Delete a note', parameters: [id], responses: ok },
    },
    '/broken': {
      get: { operationId: 'broken', parameters: [{ $ref: '#/components/parameters/missing' }], responses: ok },
    },
  },
};

export function documentWith(paths, title = 'Made up') {
  return { openapi: '3.1.0', info: { title, version: '1' }, paths };
}
