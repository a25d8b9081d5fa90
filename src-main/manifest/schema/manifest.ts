import * as z from 'zod';
import { PLACES } from '../../library/model.ts';
import { definitions, imported } from './imported.ts';
import { agentBasics, connection, edits, heading, offering, server, text, variable } from './shared.ts';

const texts = z.array(text).optional();

const http = z
  .strictObject({
    method: text,
    url: text.describe('A full URL, or a path under the base URL. {{name}} stands for an argument.'),
    headers: z.record(text, text).optional(),
    inputSchema: z.record(text, z.unknown()).optional().describe('JSON Schema of an object: the arguments.'),
    places: z
      .record(text, z.enum(PLACES))
      .optional()
      .describe('By default the query for GET and DELETE, else the body.'),
  })
  .describe('A hand-written tool.');

const tool = z.strictObject({
  name: text,
  version: text.optional().describe("By default the group's."),
  state: z.enum(['draft', 'deprecated']).optional().describe('"serve --config" leaves drafts out.'),
  ...edits,
  http: http.optional(),
  imported: imported.optional(),
});

const group = z.strictObject({
  name: text,
  title: text.optional(),
  version: text.optional().describe("Its tools' version. By default 1."),
  source: text.optional().describe('The document that "groups refresh" reads: a URL, or a path from this file.'),
  mcp: z.literal(true).optional().describe('Its source is the MCP server that its connections lead to.'),
  selection: z
    .strictObject({ readOnly: z.boolean().optional(), tags: texts, include: texts, exclude: texts, operations: texts })
    .optional()
    .describe('Which new operations "groups refresh" takes.'),
  ...offering,
  connections: z.array(connection).optional(),
  tools: z.array(tool).optional(),
  schemas: definitions.optional().describe('What the $refs of imported tools name.'),
  outputSchemas: definitions.optional(),
  otherSchemas: z
    .record(text, definitions)
    .optional()
    .describe('Sets of those that differ for tools of another version.'),
  members: texts.describe('For a hand-made group, which has nothing else: the tools that it refers to, as GROUP/TOOL.'),
});

const grant = z.strictObject({
  group: text,
  tool: text.optional().describe('By default the whole group.'),
  connection: text.optional().describe("By default the group's first."),
  writes: z.boolean().optional().describe('Without it, the grant covers reads.'),
});

export const manifestSchema = z
  .strictObject({
    ...heading,
    server: server.optional(),
    variables: z.array(variable).optional(),
    agents: z.array(z.strictObject({ ...agentBasics, grants: z.array(grant).optional() })).optional(),
    groups: z.array(group).optional(),
  })
  .meta({ title: 'Toolrack manifest' });

export type Manifest = z.infer<typeof manifestSchema>;
export type GroupSpec = z.infer<typeof group>;
export type ToolSpec = z.infer<typeof tool>;
