// Loaded into the command with --require. On SIGUSR2 it collects garbage, and says on stderr what is still held.
const { readdirSync } = process.getBuiltinModule('node:fs');
process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
const collect = process.getBuiltinModule('node:vm').runInNewContext('gc');

process.on('SIGUSR2', () => {
  collect();
  // Finalizers let go of more, a turn later.
  setTimeout(() => {
    collect();
    const { heapUsed, external, rss } = process.memoryUsage();
    const counts = { descriptors: readdirSync('/dev/fd').length, handles: process.getActiveResourcesInfo().length };
    console.error(`probe ${JSON.stringify({ held: heapUsed + external, rss, ...counts })}`);
  }, 50);
});
