import { describeTool } from '../../src-main/mcp/listing.ts';
import { bindTool } from '../../src-main/upstream/bound-tool.ts';
import { execute } from '../../src-main/upstream/execute.ts';
import { newConnection } from '../../src-main/upstream/new-connection.ts';
import { documentOf, read } from './documents.ts';
import { comparing, handlerFor, IS_EXPORTED } from './exported.ts';
import { startUpstream } from './upstream.ts';

/**
 * The tool of a one-operation document, in this process, connected to a recording upstream. In the project "exported",
 * it is the exported handler, and each call must send what the executor sends.
 */
export async function toolFor(
  route,
  operation = {},
  { root, reply, shape = 'flat', secret, connection, checked } = {},
) {
  const document = await read(documentOf({ [route]: operation }, root));
  const [{ tool, status, diagnostics }] = document.operations;
  if (!tool) throw new Error(diagnostics[0].message);
  const upstream = await startUpstream(reply);
  const credentials = secret === undefined ? undefined : [{ secret: { value: secret } }];
  const given = typeof connection === 'function' ? connection(upstream) : connection;
  const bound = bindTool(tool, {
    connection: newConnection({ baseUrl: upstream.url, allowPrivate: true, credentials, ...given }, [tool]),
    shape,
    definitions: document.definitions,
    outputs: checked ? document.outputsOf([tool]) : undefined,
  });
  const listed = describeTool({ ...bound, name: tool.name });
  const executor = (args = {}, signal) => execute(bound, args, signal);
  const call = IS_EXPORTED ? comparing(executor, await handlerFor(document, bound.connection, shape)) : executor;
  return {
    status,
    diagnostics,
    upstream,
    listed,
    schema: listed.inputSchema,
    call,
    /** Calls, and gives the request that arrived. */
    async send(args) {
      const result = await call(args);
      if (result.isError) throw new Error(result.content[0].text);
      return upstream.requests.at(-1);
    },
    /** Calls, and gives the text of a refusal that sent nothing. */
    async refusal(args) {
      const before = upstream.requests.length;
      const result = await call(args);
      if (!result.isError || upstream.requests.length > before) throw new Error('The call was sent.');
      return result.content[0].text;
    },
  };
}
