// Stands in for upstream/oauth/tokens.ts and upstream/mcp/call.ts, which no exported tool reaches.
import { Fault } from '../../../base/fault.ts';

async function refuse(): Promise<never> {
  throw new Fault('Exported tools have neither OAuth nor other MCP servers. Serve this tool with Toolrack.');
}

export { refuse as accessToken, refuse as callOverMcp };
