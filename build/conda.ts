import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../src-main/base/fault.ts';
import { isOnPath, outputOf, ROOT, run } from './processes.ts';

const CHANNEL = ['--override-channels', '--channel', 'conda-forge'];

export function requireMicromamba(why: string): void {
  if (isOnPath('micromamba')) return;
  throw new Fault(`${why} Install micromamba (https://mamba.readthedocs.io), put it on PATH and try again.`);
}

/** `spec` is a name with a version, which brings its dependencies, or a package's address, which brings none. */
export async function condaInstall(spec: string, prefix: string): Promise<void> {
  await run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, ...CHANNEL, spec]);
}

/** The address of exactly one build of a package. */
export function condaAddress(spec: string, sha256: string): string {
  const found = JSON.parse(outputOf('micromamba', ['search', '--json', ...CHANNEL, spec])) as {
    result: { pkgs: { url: string; sha256: string }[] };
  };
  const build = found.result.pkgs.find((candidate) => candidate.sha256 === sha256);
  if (!build) throw new Fault(`conda-forge does not offer the expected build of ${spec}.`);
  return build.url;
}

/** The path of a Node for outside checks that do not run on Node 20. It is fetched first if need be. */
export async function newerNode(): Promise<string> {
  const prefix = join(ROOT, '.cache', 'nodejs-26');
  const binary = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  if (!existsSync(binary)) {
    requireMicromamba('Prism and the MCP checks need a newer Node, which comes from conda-forge.');
    await condaInstall('nodejs=26', prefix);
  }
  return binary;
}
