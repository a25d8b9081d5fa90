// The most that a server on the MCP SDK can do: one tool that does nothing, and one that only makes a request.
// Usage: node sdk-server.js API_URL [http]
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Pool } from 'undici';

const pool = new Pool(process.argv[2]);
const tools = ['nothing', 'request'].map((name) => ({ name, inputSchema: { type: 'object' } }));

async function call({ name, arguments: { owner, repo } }) {
  const answer = name === 'request' && (await pool.request({ method: 'GET', path: `/repos/${owner}/${repo}` }));
  const result = { data: answer ? await answer.body.json() : null };
  return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
}

function newServer() {
  const server = new Server({ name: 'sdk', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools }));
  server.setRequestHandler('tools/call', ({ params }) => call(params));
  return server;
}

if (process.argv[3] === 'http') {
  const server = createServer(toNodeHandler(createMcpHandler(newServer)));
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/mcp`));
} else serveStdio(newServer);
