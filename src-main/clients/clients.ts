// What differs between the clients: where each keeps its servers, and how it spells one.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UsageFault } from '../base/fault.ts';

export interface Client {
  id: string;
  title: string;
  /** The file that holds the person's servers for every project. */
  file(): string;
  /** The file for one project, from the project's folder. */
  projectFile?: string;
  format: 'json' | 'toml';
  /** The key that its servers are under. */
  section: string;
  /** Whether an entry says `type: "stdio"` or `type: "http"`. */
  typed?: ('stdio' | 'http')[];
  /** Absent where it starts commands only. */
  urlKey?: string;
  /** How an entry refers to an environment variable. */
  reference?(variable: string): string;
  /** A command gets the client's whole environment. */
  inherits?: boolean;
}

const inHome = (...path: string[]): string => join(homedir(), ...path);

function appData(...path: string[]): string {
  if (process.platform === 'darwin') return inHome('Library', 'Application Support', ...path);
  if (process.platform === 'win32') return join(process.env.APPDATA || inHome('AppData', 'Roaming'), ...path);
  return join(process.env.XDG_CONFIG_HOME || inHome('.config'), ...path);
}

function zedFolder(): string {
  if (process.platform === 'darwin') return inHome('.config', 'zed');
  return appData(process.platform === 'win32' ? 'Zed' : 'zed');
}

const likeShell = (variable: string): string => `\${${variable}}`;
const likeEditor = (variable: string): string => `\${env:${variable}}`;
const USUAL = { format: 'json', section: 'mcpServers' } as const;

export const CLIENTS: Client[] = [
  {
    ...USUAL,
    id: 'claude-code',
    title: 'Claude Code',
    file: () => join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json'),
    projectFile: '.mcp.json',
    typed: ['stdio', 'http'],
    urlKey: 'url',
    reference: likeShell,
    inherits: true,
  },
  {
    ...USUAL,
    id: 'claude-desktop',
    title: 'Claude Desktop',
    file: () => appData('Claude', 'claude_desktop_config.json'),
  },
  {
    id: 'codex',
    title: 'Codex',
    file: () => join(process.env.CODEX_HOME || inHome('.codex'), 'config.toml'),
    projectFile: '.codex/config.toml',
    format: 'toml',
    section: 'mcp_servers',
    urlKey: 'url',
  },
  {
    ...USUAL,
    id: 'cursor',
    title: 'Cursor',
    file: () => inHome('.cursor', 'mcp.json'),
    projectFile: '.cursor/mcp.json',
    typed: ['stdio'],
    urlKey: 'url',
    reference: likeEditor,
  },
  {
    ...USUAL,
    id: 'gemini-cli',
    title: 'Gemini CLI',
    file: () => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json'),
    projectFile: '.gemini/settings.json',
    // Older versions take `url` for the SSE transport.
    urlKey: 'httpUrl',
    reference: likeShell,
  },
  {
    ...USUAL,
    id: 'vscode',
    title: 'VS Code',
    file: () => appData('Code', 'User', 'mcp.json'),
    projectFile: '.vscode/mcp.json',
    section: 'servers',
    typed: ['stdio', 'http'],
    urlKey: 'url',
    reference: likeEditor,
  },
  {
    ...USUAL,
    id: 'windsurf',
    title: 'Windsurf',
    file: () => inHome('.codeium', 'windsurf', 'mcp_config.json'),
    urlKey: 'serverUrl',
    reference: likeEditor,
  },
  {
    ...USUAL,
    id: 'zed',
    title: 'Zed',
    file: () => join(zedFolder(), 'settings.json'),
    projectFile: '.zed/settings.json',
    section: 'context_servers',
    urlKey: 'url',
    inherits: true,
  },
];

/** By id or title, however it is spaced. `gemini` will do for Gemini CLI. */
export function findClient(name: string | undefined): Client {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z]|cli$/g, '');
  const client = CLIENTS.find(({ id }) => plain(id) === plain(name ?? ''));
  if (client) return client;
  const problem = name === undefined ? 'Name a client (--client NAME)' : `There is no client "${name}"`;
  throw new UsageFault(`${problem}. The clients are: ${CLIENTS.map(({ id }) => id).join(', ')}.`);
}
