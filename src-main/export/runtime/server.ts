// Serves the tools in this folder over stdio: those that read, and with --allow-writes all of them.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ProtocolError, ProtocolErrorCode, Server, type Tool } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { register } from 'tsx/esm/api';
import { z } from 'zod';
import type { Extra, Metadata, Result, Shape } from './runtime.d.mts';

interface ToolFile {
  metadata: Metadata;
  schema?: Shape;
  default(args: object, extra: Extra): Promise<Result>;
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== '--allow-writes')) {
  console.error('Usage: node server.mjs [--allow-writes]');
  process.exit(2);
}

register();
const folder = new URL('.', import.meta.url);
const files = readdirSync(folder).filter((name) => /^[a-z][\w-]*\.ts$/.test(name));
const modules = await Promise.all(files.sort().map((name) => import(new URL(name, folder).href)));
const all = modules.filter((module): module is ToolFile => module.metadata && module.default);
const served = all.filter(({ metadata }) => flags.length > 0 || metadata.annotations?.readOnlyHint);
const byName = new Map(served.map((tool) => [tool.metadata.name, tool]));

function listed({ metadata, schema = {} }: ToolFile): Tool {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(z.strictObject(schema), { io: 'input' });
  return { ...metadata, inputSchema: inputSchema as Tool['inputSchema'] };
}

const { name, version } = createRequire(folder)('./package.json') as { name: string; version: string };
serveStdio(() => {
  const server = new Server({ name, version }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools: served.map(listed) }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const tool = byName.get(params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    return tool.default(params.arguments ?? {}, { signal: mcpReq.signal });
  });
  return server;
});
const held = all.length - served.length;
console.error(`Tools served: ${served.length}.${held > 0 ? ` --allow-writes would add ${held} more.` : ''}`);
