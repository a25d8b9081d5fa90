import { corpusFolder } from '../../bench/corpus-folder.ts';
import { ensureElectron } from '../electron.ts';
import { ensureGitea } from '../gitea.ts';
import { ensureMcpChecks } from '../mcp-checks.ts';
import { run } from '../processes.ts';
import { ensureSystemPackages, FOR_TESTS } from '../system-packages.ts';
import { xmcpPackages } from '../xmcp.ts';

await ensureSystemPackages(FOR_TESTS);
await ensureElectron();
await ensureGitea();
corpusFolder();
xmcpPackages();
await ensureMcpChecks();
await run('npm', ['run', 'build']);
// Each of these two keeps one core busy.
await Promise.all(['lint', 'typecheck'].map((script) => run('npm', ['run', script])));
for (const script of ['unit', 'e2e']) await run('npm', ['run', script]);
