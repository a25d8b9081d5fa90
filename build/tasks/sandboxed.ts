import { Fault } from '../../src-main/base/fault.ts';
import { runSandboxed } from '../sandbox.ts';

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Fault('Usage: npm run sandboxed -- COMMAND...');
await runSandboxed(command, args);
