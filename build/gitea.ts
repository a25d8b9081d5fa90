import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../src-main/base/fault.ts';
import { condaInstall, requireMicromamba } from './conda.ts';
import { freePort, outputOf, polling, ROOT, startDaemon } from './processes.ts';

export interface Gitea {
  /** Its Swagger document is at `${url}/swagger.v1.json`. */
  url: string;
  /** An access token of the administrator "tester". */
  token: string;
  stop(): Promise<void>;
}

const VERSION = '1.25';
const PREFIX = join(ROOT, '.cache', `gitea-${VERSION}`);

/** The path of the Gitea binary, which is fetched first if need be. */
export async function ensureGitea(): Promise<string> {
  if (process.env.GITEA_BINARY) return process.env.GITEA_BINARY;
  const binary = join(PREFIX, 'bin', process.platform === 'win32' ? 'gitea.exe' : 'gitea');
  if (existsSync(binary)) return binary;
  requireMicromamba(`The tests need Gitea ${VERSION}, from conda-forge unless GITEA_BINARY names your own copy.`);
  console.error('Taking Gitea from conda-forge.');
  await condaInstall(`gitea=${VERSION}`, PREFIX);
  return binary;
}

function settings(port: number): string {
  return `I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[security]
INSTALL_LOCK = true
[database]
DB_TYPE = sqlite3
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
`;
}

/** Starts an empty Gitea on loopback. */
export async function startGitea(): Promise<Gitea> {
  const binary = await ensureGitea();
  const folder = mkdtempSync(join(tmpdir(), 'toolrack-gitea-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // Its own HOME keeps Gitea away from the person's SSH and Git settings.
  const options = { cwd: folder, env: { ...process.env, GITEA_WORK_DIR: folder, HOME: folder } };
  try {
    const port = await freePort();
    mkdirSync(join(folder, 'custom', 'conf'), { recursive: true });
    writeFileSync(join(folder, 'custom', 'conf', 'app.ini'), settings(port));
    outputOf(binary, ['migrate'], options);
    const user = '--username tester --email tester@example.com --admin --random-password --must-change-password=false';
    const created = outputOf(binary, `admin user create ${user} --access-token`.split(' '), options);
    const token = /\b[\da-f]{40}\b/.exec(created)?.[0];
    if (!token) throw new Fault('Gitea made its user but printed no access token.');

    const url = `http://127.0.0.1:${port}`;
    const server = startDaemon(binary, ['web'], options);
    await server.until(polling(async () => Boolean((await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok)));
    return { url, token, stop: () => server.stop().then(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
