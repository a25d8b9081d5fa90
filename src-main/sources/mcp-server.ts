import type { JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { fingerprintOfDefinition } from '../tools/fingerprint.ts';
import type { Connection } from '../upstream/connection.ts';
import { endpointOf } from '../upstream/mcp/endpoint.ts';
import { withSession } from '../upstream/mcp/session.ts';
import { serverUrlOf } from '../upstream/mcp/request.ts';
import type { Listing } from './mcp-tools.ts';

/** Asks an MCP server for its tools. For a local command, that runs it. */
export async function listServer(connection: Connection): Promise<Listing> {
  const seconds = connection.timeoutSeconds ?? LIMITS.callSeconds;
  const endpoint = await endpointOf(connection, serverUrlOf(connection));
  return withSession(endpoint, seconds, "The MCP server's tools cannot be listed", async (session) => {
    const { name = '', version = '' } = session.client.getServerVersion() ?? {};
    const redactor = endpoint.redactor();
    const definitions = (await session.listTools(seconds)).map((definition) => ({
      // They are stored in files and shown to agents.
      ...(redactor.value(definition) as JsonObject),
      fingerprint: fingerprintOfDefinition(definition),
    }));
    return {
      title: redactor.text(name.trim()) || 'MCP server',
      version: redactor.text(version.trim()) || '1',
      definitions,
    };
  });
}
