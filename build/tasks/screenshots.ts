import { run } from '../processes.ts';
import { runSandboxed } from '../sandbox.ts';

await run('npm', ['run', 'build']);
await runSandboxed('tsx', ['e2e/screenshots.ts', ...process.argv.slice(2)]);
