import { startUpstream } from './upstream.ts';

/**
 * An MCP server whose tools a test writes. It gives one a page, and its `answer` may be changed: it gives the result of
 * a call, or nothing to break the connection. `reply` may give, for a call, the reply of any upstream.
 */
export async function startMcpServer(tools) {
  const server = { tools, calls: [], session: 'one', answer: (params) => ({ content: [], structuredContent: params }) };
  const upstream = await startUpstream((request, response) => {
    const { method: verb, body, headers } = request;
    if (verb !== 'POST') return { status: 405 };
    const { id, method, params } = JSON.parse(body);
    if (id === undefined) return { status: 202, body: '' };
    if (method !== 'initialize' && headers['mcp-session-id'] !== server.session) return { status: 404 };
    if (method === 'tools/call') server.calls.push(params);
    const reply = method === 'tools/call' && server.reply?.(params);
    if (reply) return reply(request, response);
    const at = Number(params?.cursor ?? 0);
    const result = {
      initialize: () => ({ ...params, capabilities: { tools: {} }, serverInfo: { name: 'mine', version: '1' } }),
      'tools/list': () => ({ tools: server.tools.slice(at, at + 1), nextCursor: server.tools[at + 1] && `${at + 1}` }),
      'tools/call': () => server.answer(params, headers),
    }[method]();
    if (!result) return void response.destroy();
    return { headers: { 'mcp-session-id': server.session }, body: JSON.stringify({ jsonrpc: '2.0', id, result }) };
  });
  return Object.assign(server, upstream);
}
