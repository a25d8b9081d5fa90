// Where each client keeps a person's servers for every project.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const inHome = (...path: string[]): string => join(homedir(), ...path);

function appData(...path: string[]): string {
  if (process.platform === 'darwin') return inHome('Library', 'Application Support', ...path);
  if (process.platform === 'win32') return join(process.env.APPDATA || inHome('AppData', 'Roaming'), ...path);
  return join(process.env.XDG_CONFIG_HOME || inHome('.config'), ...path);
}

/** For the clients that use `~/.config` on macOS too. */
function dotConfig(...path: string[]): string {
  return process.platform === 'darwin' ? inHome('.config', ...path) : appData(...path);
}

export function claudeCode(): string {
  return join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json');
}

/** Windows gives an app that was installed as an MSIX package its own AppData, which hides the usual one. */
export function claudeDesktop(): string {
  const file = ['Claude', 'claude_desktop_config.json'];
  const packages = join(process.env.LOCALAPPDATA || inHome('AppData', 'Local'), 'Packages');
  const packaged = (process.platform === 'win32' && existsSync(packages) ? readdirSync(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', ...file));
  return inUse([...packaged, appData(...file)]);
}

export function codex(): string {
  return join(process.env.CODEX_HOME || inHome('.codex'), 'config.toml');
}

export function cursor(): string {
  return inHome('.cursor', 'mcp.json');
}

export function geminiCli(): string {
  return join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json');
}

export function vsCode(): string {
  const { VSCODE_PORTABLE: portable, VSCODE_APPDATA: moved } = process.env;
  const folder = portable ? join(portable, 'user-data') : moved ? join(moved, 'Code') : appData('Code');
  return join(folder, 'User', 'mcp.json');
}

/** Since it took the name Devin Desktop, a new install has its file elsewhere. */
export function windsurf(): string {
  return inUse([dotConfig('devin', 'mcp_config.json'), inHome('.codeium', 'windsurf', 'mcp_config.json')]);
}

export function zed(): string {
  return dotConfig(process.platform === 'win32' ? 'Zed' : 'zed', 'settings.json');
}

/** The first that exists, else the first whose folder does, else the last. */
function inUse(files: string[]): string {
  return files.find((file) => existsSync(file)) ?? files.find((file) => existsSync(dirname(file))) ?? files.at(-1)!;
}
