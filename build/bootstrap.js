// Usage: node build/bootstrap.js TASK [ARGUMENT...]
// Plain JavaScript, because it runs before anything is installed. It hands over to build/tasks/TASK.ts.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const stale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);
if (stale && spawnSync('npm ci --include=dev', { shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);

const [task] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
try {
  await import(`./tasks/${task}.ts`);
} catch (error) {
  console.error(error.name === 'Fault' ? `\n${error.message}` : error);
  process.exitCode ||= 1;
}
