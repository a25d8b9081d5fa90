import { test } from './support/fixtures.ts';
import { doGiteaJob } from './support/gitea-job.ts';

test('an agent works in a real Gitea with tools made in the window, and never gets its token', async ({ desk }) => {
  await doGiteaJob(desk, (source) => desk.open(source));
});
