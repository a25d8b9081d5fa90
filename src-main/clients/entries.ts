export interface StdioCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** The two ways in which a client can reach Toolrack as one agent. */
export interface Access {
  url: string;
  token: string;
  stdio: StdioCommand;
}

export interface ClientEntry {
  client: string;
  /** Where the client keeps its configuration. */
  file: string;
  /** A complete file that holds only this entry. */
  text: string;
  /** False for stdio, where the client starts Toolrack's command itself. */
  usesToken: boolean;
}

/** The name under which a client lists the server. Clients put it before each tool's name, so it is short. */
const SERVER = 'toolrack';

function json(section: string, entry: object): string {
  return JSON.stringify({ [section]: { [SERVER]: entry } }, null, 2);
}

/** What to put into each client's configuration. */
export function clientEntries({ url, token, stdio }: Access): ClientEntry[] {
  const headers = { Authorization: `Bearer ${token}` };
  const http = (client: string, file: string, text: string): ClientEntry => ({ client, file, text, usesToken: true });
  // A JSON string is a TOML basic string too.
  const toml = [
    `[mcp_servers.${SERVER}]`,
    `url = ${JSON.stringify(url)}`,
    `http_headers = { Authorization = ${JSON.stringify(headers.Authorization)} }`,
  ].join('\n');
  return [
    http('Claude Code', '~/.claude.json', json('mcpServers', { type: 'http', url, headers })),
    { client: 'Claude Desktop', file: 'claude_desktop_config.json', text: json('mcpServers', stdio), usesToken: false },
    http('Codex', '~/.codex/config.toml', toml),
    http('Cursor', '~/.cursor/mcp.json', json('mcpServers', { url, headers })),
    http('Gemini CLI', '~/.gemini/settings.json', json('mcpServers', { type: 'http', url, headers })),
    http('VS Code', 'mcp.json', json('servers', { type: 'http', url, headers })),
    http('Windsurf', '~/.codeium/windsurf/mcp_config.json', json('mcpServers', { serverUrl: url, headers })),
    http('Zed', 'settings.json', json('context_servers', { url, headers })),
  ];
}
