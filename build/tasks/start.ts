import { Fault } from '../../src-main/base/fault.ts';
import { electronArguments, electronEnvironment, hasDisplay, NO_DISPLAY } from '../../src-main/cli/electron.ts';
import { ensureElectron } from '../electron.ts';
import { ROOT, run } from '../processes.ts';
import { ensureSystemPackages, FOR_APP } from '../system-packages.ts';

await ensureSystemPackages(FOR_APP);
const electron = await ensureElectron();
await run('npm', ['run', '--silent', 'build', '--', '--logLevel', 'warn']);
if (!hasDisplay()) throw new Fault(NO_DISPLAY);
// npm has moved to the project's root, and a file's name is meant from where the person stood.
await run(electron, electronArguments(ROOT, process.argv.slice(2)), {
  cwd: process.env.INIT_CWD,
  env: electronEnvironment(),
});
