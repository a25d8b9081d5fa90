import { statSync } from 'node:fs';
import { packageApp } from '../package/package-app.ts';
import { run } from '../processes.ts';

await run('npm', ['run', '--silent', 'build', '--', '--logLevel', 'warn']);
for (const file of await packageApp('dist')) console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(1)} MB`);
