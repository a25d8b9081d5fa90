import { ensureElectron } from '../electron.ts';
import { ensureGitea } from '../gitea.ts';
import { run } from '../processes.ts';
import { ensureSystemPackages, FOR_TESTS } from '../system-packages.ts';

await ensureSystemPackages(FOR_TESTS);
await ensureElectron();
await ensureGitea();
for (const script of ['build', 'lint', 'typecheck', 'unit']) await run('npm', ['run', script]);
