import { Pool } from 'undici';
import type { JsonObject } from '../src-main/base/json.ts';

export const REVISIONS = ['2026-07-28', '2025-11-25', '2025-06-18'] as const;
export type Revision = (typeof REVISIONS)[number];

export interface HttpSession {
  /** Gives the answer unread, once it is known to be a success. */
  request(method: string, params: JsonObject): Promise<string>;
  close(): Promise<void>;
}

/** A bare client, so that what is timed is the server. */
export async function openHttp(url: string, revision: Revision, token = ''): Promise<HttpSession> {
  const { origin, pathname: path } = new URL(url);
  const pool = new Pool(origin);
  const isStateless = revision === '2026-07-28';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const shared: Record<string, string> = {
    authorization: `Bearer ${token}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    'mcp-protocol-version': revision,
  };
  const post = async (message: JsonObject, more?: JsonObject): Promise<string> => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    const answer = await pool.request({ path, method: 'POST', headers: { ...shared, ...(more as object) }, body });
    const session = answer.headers['mcp-session-id'];
    if (typeof session === 'string') shared['mcp-session-id'] = session;
    return answer.body.text();
  };

  let id = 0;
  const request: HttpSession['request'] = async (method, params) => {
    const answer = await (isStateless
      ? post({ id: ++id, method, params: { ...params, _meta } }, { 'mcp-method': method, 'mcp-name': params.name })
      : post({ id: ++id, method, params }));
    if (!answer.includes('"result":') || answer.includes('"isError":true')) throw new Error(answer.slice(0, 500));
    return answer;
  };
  if (!isStateless) {
    const clientInfo = { name: 'bench', version: '1' };
    await request('initialize', { protocolVersion: revision, capabilities: {}, clientInfo });
    await post({ method: 'notifications/initialized' });
  }
  return { request, close: () => pool.destroy() };
}
