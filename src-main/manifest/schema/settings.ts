import * as z from 'zod';
import { agentBasics, connection, edits, heading, offering, server, text, variable } from './shared.ts';

const agent = z.strictObject({
  ...agentBasics,
  connection: text.optional().describe('The connection that its grants use. By default the first.'),
  allowWrites: z.boolean().optional().describe('Without it, its grants cover reads.'),
  wholeGroup: z.boolean().optional().describe('Grant the whole group, with what is published in it later.'),
});

const operation = z.strictObject({
  operation: text.describe('An operationId, a tool name, or "METHOD /path".'),
  name: text.optional(),
  ...edits,
  grants: z.array(text).optional().describe('The agents that may use it.'),
});

export const settingsSchema = z
  .strictObject({
    ...heading,
    server: server.optional(),
    group: text.optional().describe('By default, named after the document.'),
    version: text.optional().describe("The tools' version. By default the document's."),
    ...offering,
    connections: z.array(connection).optional(),
    variables: z.array(variable).optional(),
    agents: z.array(agent).optional(),
    operations: z.array(operation).min(1).optional().describe('By default, all of them.'),
  })
  .meta({ title: 'Toolrack import settings' });

export type Settings = z.infer<typeof settingsSchema>;
