import { join } from 'node:path';
import { unguardedCall } from '../../src-main/mcp/call.ts';
import { servedFrom } from '../../src-main/mcp/document-tools.ts';
import { toolsetOf } from '../../src-main/mcp/toolset.ts';
import { newConnection } from '../../src-main/upstream/new-connection.ts';
import { read } from './documents.ts';
import { startUpstream } from './upstream.ts';

export const GITHUB = join(import.meta.dirname, '../../node_modules/@octokit/openapi/generated/api.github.com.json');

export const toolsIn = (document) => document.operations.flatMap(({ tool }) => tool ?? []);

/** A document's tools, served in this process and connected to a recording upstream. */
export async function toolsetFor(source, { mode = 'search', reply, secret, shape } = {}) {
  const [document, upstream] = [await read(source), await startUpstream(reply)];
  const credentials = secret && [{ secret: { value: secret } }];
  const connection = newConnection({ baseUrl: upstream.url, allowPrivate: true, credentials }, toolsIn(document));
  const served = servedFrom(document, toolsIn(document), { connection, shape });
  const toolset = toolsetOf(served, mode);
  const outcome = async (name, args, isError) => {
    const result = await toolset.call(name, args, unguardedCall());
    if (Boolean(result.isError) !== isError) throw new Error(`Unexpected: ${result.content[0].text.slice(0, 500)}`);
    return isError ? result.content[0].text : result.structuredContent;
  };
  return {
    served,
    toolset,
    requests: upstream.requests,
    names: () => toolset.list().map(({ name }) => name),
    /** Expects success, and gives the structured result. */
    use: (name, args = {}) => outcome(name, args, false),
    /** Expects a tool error, and gives its text. */
    error: (name, args = {}) => outcome(name, args, true),
  };
}
