// npm runs this before it packs, which it also does for a git URL, and after an install in the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
const canBuild = existsSync('node_modules/electron-vite');
if (!canBuild && process.env.npm_config_global === 'true') {
  // npm passes --global on to the install that should fetch the build's tools, so there are none.
  console.error(
    'npm cannot build Toolrack during a global install. Pack it first ("npm pack GIT_URL", or "npm ci && npm pack" in ' +
      'a checkout), then run "npm install --global" on the tarball.',
  );
  process.exitCode = 1;
} else if (isPacking || (canBuild && !existsSync('out/main/toolrack.cjs'))) {
  // Standard output is npm's own: "npm pack" names the tarball there.
  const options = { shell: true, stdio: ['ignore', 2, 2] };
  process.exitCode = spawnSync('npm run --silent build -- --logLevel warn', options).status ?? 1;
}
