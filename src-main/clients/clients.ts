// What differs between the clients: how each spells a server.
import { UsageFault } from '../base/fault.ts';
import * as files from './files.ts';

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
  /** How a variable that holds an API's secret gets to a command. By default the entry must name it. */
  secrets?: 'inherited' | 'withheld';
  /** When it edits its own config, it writes each variable's value in place of the reference. */
  expandsInFile?: boolean;
}

const likeShell = (variable: string): string => `\${${variable}}`;
const likeEditor = (variable: string): string => `\${env:${variable}}`;
const USUAL = { format: 'json', section: 'mcpServers' } as const;

export const CLIENTS: Client[] = [
  {
    ...USUAL,
    id: 'claude-code',
    title: 'Claude Code',
    file: files.claudeCode,
    projectFile: '.mcp.json',
    typed: ['stdio', 'http'],
    urlKey: 'url',
    reference: likeShell,
    secrets: 'inherited',
  },
  {
    ...USUAL,
    id: 'claude-desktop',
    title: 'Claude Desktop',
    file: files.claudeDesktop,
    secrets: 'withheld',
  },
  {
    id: 'codex',
    title: 'Codex',
    file: files.codex,
    projectFile: '.codex/config.toml',
    format: 'toml',
    section: 'mcp_servers',
    urlKey: 'url',
  },
  {
    ...USUAL,
    id: 'cursor',
    title: 'Cursor',
    file: files.cursor,
    projectFile: '.cursor/mcp.json',
    typed: ['stdio'],
    urlKey: 'url',
    reference: likeEditor,
  },
  {
    ...USUAL,
    id: 'gemini-cli',
    title: 'Gemini CLI',
    file: files.geminiCli,
    projectFile: '.gemini/settings.json',
    // Older versions take `url` for the SSE transport.
    urlKey: 'httpUrl',
    reference: likeShell,
    // It passes on no variable that looks like a secret, and a reference would end as the secret itself in the file.
    secrets: 'withheld',
    expandsInFile: true,
  },
  {
    ...USUAL,
    id: 'vscode',
    title: 'VS Code',
    file: files.vsCode,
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
    file: files.windsurf,
    urlKey: 'serverUrl',
    reference: likeEditor,
  },
  {
    ...USUAL,
    id: 'zed',
    title: 'Zed',
    file: files.zed,
    projectFile: '.zed/settings.json',
    section: 'context_servers',
    urlKey: 'url',
    secrets: 'inherited',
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
