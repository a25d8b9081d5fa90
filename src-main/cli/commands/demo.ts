import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Fault } from '../../base/fault.ts';
import { startDemoApi } from '../../demo/api.ts';
import { addAgent } from '../../library/agents.ts';
import { saveImport } from '../../library/import.ts';
import { Library } from '../../library/store.ts';
import { serveHttp } from '../../mcp/http.ts';
import { openSource } from '../../sources/open-source.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, table } from '../output.ts';

const CALL = { name: 'plant_shop_list_plants', arguments: { light: 'shade' } };

/** The whole path, in a library of its own that is gone afterwards. */
export async function demo({ json }: JsonFlag): Promise<void> {
  const library = new Library(mkdtempSync(join(tmpdir(), 'toolrack-demo-')));
  const api = await startDemoApi();
  const server = await serveHttp(library, 0);
  const client = new Client({ name: 'demo', version: '1' });
  // A proxy cannot reach this computer's loopback.
  process.env.no_proxy = '127.0.0.1';
  try {
    const document = await openSource({ kind: 'url', url: `${api.url}/openapi.json` });
    const request = { document, selected: document.operations, connection: { allowPrivate: true }, publish: true };
    const { group, plan } = await saveImport(library, request);
    const { token } = await addAgent(library, { name: 'demo', grants: [{ group, writes: false }] });

    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(server.url), { requestInit }));
    const tools = (await client.listTools()).tools.map(({ name }) => name);
    const { structuredContent: result, isError, content } = await client.callTool(CALL);
    if (isError) throw new Fault(`The sample call failed: ${JSON.stringify(content)}`);

    if (json) return printJson({ plan, tools, call: CALL, result });
    const rows = plan.map(({ tool, risk, method, path }) => [tool, risk, `${method} ${path}`]);
    print(
      [
        `Imported the sample API "${document.title}" from ${api.url}:`,
        table(['TOOL', 'RISK', 'OPERATION'], rows),
        `Served it at ${server.url}. An agent with a grant on ${group} sees only what reads:\n${tools.join('\n')}`,
        `It calls ${CALL.name} ${JSON.stringify(CALL.arguments)}, and gets:\n${JSON.stringify(result, null, 2)}`,
        'Nothing was kept. For an API of your own: toolrack import SOURCE, or toolrack open.',
      ].join('\n\n'),
    );
  } finally {
    await client.close();
    await Promise.all([server.close(), api.close()]);
    rmSync(library.home, { recursive: true, force: true });
  }
}
