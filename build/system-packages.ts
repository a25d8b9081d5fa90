import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Fault } from '../src-main/base/fault.ts';
import { agrees } from './ask.ts';
import { isOnPath, outputOf, run } from './processes.ts';

/** Each program or shared library that is needed on Linux, and the Debian package that has it. `a|b` is either. */
type Needs = Record<string, string>;

export const FOR_APP: Needs = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
  'libsecret-1.so.0': 'libsecret-1-0',
};

export const FOR_TESTS: Needs = {
  ...FOR_APP,
  'xdg-mime': 'xdg-utils',
  'desktop-file-validate': 'desktop-file-utils',
  Xvfb: 'xvfb',
  'dbus-daemon': 'dbus',
  'dbus-send': 'dbus',
  'gnome-keyring-daemon': 'gnome-keyring',
  'secret-tool': 'libsecret-tools',
  git: 'git',
  nginx: 'nginx-light',
};

export async function ensureSystemPackages(needs: Needs): Promise<void> {
  if (process.platform !== 'linux') return;
  // Where there is no ldconfig to ask, as on NixOS, the loader will name what it misses.
  const libraries: string | null = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout;
  const missing = Object.keys(needs).filter((need) =>
    need.includes('.so')
      ? libraries && !libraries.includes(need)
      : !need.split('|').some((program) => isOnPath(program) || existsSync(`/usr/sbin/${program}`)),
  );
  if (missing.length === 0) return;

  const packages = [...new Set(missing.map((need) => needs[need]!))];
  const isRoot = process.getuid?.() === 0;
  const mayInstall =
    isOnPath('apt-get') && (isRoot || (await agrees(`Install ${packages.join(', ')} with "sudo apt-get"?`)));
  if (!mayInstall) {
    throw new Fault(
      `Missing: ${missing.join(', ')}. Install them and try again. On Debian:\n` +
        `  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  const apt = (...args: string[]): Promise<void> =>
    run(isRoot ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]);
  await apt('update');
  await apt('install', '-y', '--no-install-recommends', ...packages.map(currentName));
}

/** Debian 13 and Ubuntu 24.04 renamed many libraries when `time_t` grew. */
function currentName(name: string): string {
  const renamed = `${name}t64`;
  return outputOf('apt-cache', ['pkgnames', renamed]).split('\n').includes(renamed) ? renamed : name;
}
