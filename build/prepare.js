// npm runs this before it packs, which it also does for a git URL, and after an install in the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
const canBuild = existsSync('node_modules/electron-vite');
if (isPacking || (canBuild && !existsSync('out/main/toolrack.cjs'))) {
  // Standard output is npm's own: "npm pack" names the tarball there.
  const options = { shell: true, stdio: ['ignore', 2, 2] };
  process.exitCode = spawnSync('npm run --silent build -- --logLevel warn', options).status ?? 1;
}
