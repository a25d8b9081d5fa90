// npm runs this before it packs, which it also does for a git URL, and after an install in the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
const hasTools = () => existsSync('node_modules/electron-vite');

function npm(words) {
  // Standard output is npm's own: "npm pack" names the tarball there.
  const options = { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, npm_config_global: 'false' } };
  const { status } = spawnSync(`npm ${words}`, options);
  if (status !== 0) process.exit(status ?? 1);
}

// npm passes --global on to the install that should fetch the build's tools, so there are none.
if (!hasTools() && process.env.npm_config_global === 'true') {
  if (process.env.npm_config_install_links !== 'true') {
    // That install also leaves a link to npm's temporary clone, which would dangle however well this went.
    console.error('To install Toolrack globally from its source, add --install-links to "npm install --global".');
    process.exit(1);
  }
  npm('ci --include=dev --ignore-scripts --no-audit');
}
if (isPacking || (hasTools() && !existsSync('out/main/toolrack.cjs'))) npm('run --silent build -- --logLevel warn');
