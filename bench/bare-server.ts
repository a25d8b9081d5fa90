// What bench/gateway.ts compares with: one agent's tools for anybody, with no token, no gate and no log.
import { createServer as createHttpServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { Library } from '../src-main/library/store.ts';
import { agentTools } from '../src-main/mcp/agent-toolset.ts';
import { unguardedCall } from '../src-main/mcp/call.ts';
import { readJson } from '../src-main/mcp/http/body.ts';
import { ListCache } from '../src-main/mcp/list-cache.ts';
import { createServer, type Service } from '../src-main/mcp/server.ts';
import { serveOverStdio } from '../src-main/mcp/stdio.ts';

const toolset = agentTools(new Library(), ({ agents }) => agents[0], new ListCache()).toolset();
const service: Service = {
  list: toolset.list,
  call: (name, args, { signal }) => toolset.call(name, args, unguardedCall(signal)),
};

if (process.argv[2] === 'stdio') serveOverStdio(service, console.error);
else {
  const { fetch } = createMcpHandler(() => createServer(service));
  const server = createHttpServer(async (request, response) => {
    const parsedBody = await readJson(request, response);
    await toNodeHandler({ fetch: (web) => fetch(web, { parsedBody }) })(request, response, null);
  });
  void listenOnLoopback(server, 0).then(({ url }) => console.log(url));
}
