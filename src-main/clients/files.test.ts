import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../test/support/folders.ts';
import * as files from './files.ts';

const PACKAGED = 'AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude';
const CLAUDE = 'claude_desktop_config.json';

test.each([
  ['claudeDesktop', 'win32', [], `AppData/Roaming/Claude/${CLAUDE}`],
  ['claudeDesktop', 'win32', [`${PACKAGED}/Preferences`], `${PACKAGED}/${CLAUDE}`],
  ['claudeDesktop', 'win32', [`${PACKAGED}/${CLAUDE}`, `AppData/Roaming/Claude/${CLAUDE}`], `${PACKAGED}/${CLAUDE}`],
  ['claudeDesktop', 'darwin', [], `Library/Application Support/Claude/${CLAUDE}`],
  ['windsurf', 'linux', [], '.codeium/windsurf/mcp_config.json'],
  ['windsurf', 'darwin', ['.config/devin/config.json'], '.config/devin/mcp_config.json'],
  ['windsurf', 'linux', ['.config/devin/x', '.codeium/windsurf/mcp_config.json'], '.codeium/windsurf/mcp_config.json'],
  ['vsCode', 'linux', [], '.config/Code/User/mcp.json'],
  ['zed', 'darwin', [], '.config/zed/settings.json'],
  ['zed', 'win32', [], 'AppData/Roaming/Zed/settings.json'],
])('%s on %s, beside %j', (client, platform, present, expected) => {
  const home = folderWith(Object.fromEntries(present.map((file) => [file, ''])));
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  for (const name of ['APPDATA', 'LOCALAPPDATA', 'XDG_CONFIG_HOME', 'VSCODE_PORTABLE', 'VSCODE_APPDATA'])
    vi.stubEnv(name, '');
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  expect(files[client]()).toBe(join(home, expected));
});
