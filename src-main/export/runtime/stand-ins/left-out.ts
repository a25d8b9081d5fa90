// Stands in for upstream/oauth/token-store.ts and upstream/mcp/call.ts, which no exported tool reaches.
import { Fault } from '../../../base/fault.ts';

export function TokenStore(): never {
  throw new Fault('Exported tools keep OAuth tokens only in memory.');
}

export async function callOverMcp(): Promise<never> {
  throw new Fault('A tool of another MCP server cannot be exported. Serve it with Toolrack.');
}
