// What the tests do in the app's main process, where the page cannot reach.

export const inWindow = (electron, method, ...args) =>
  electron.evaluate(
    ({ BrowserWindow }, [name, given]) => BrowserWindow.getAllWindows()[0][name](...given),
    [method, args],
  );

export const chooseInMenu = (electron, id) =>
  electron.evaluate(({ Menu }, wanted) => Menu.getApplicationMenu().getMenuItemById(wanted).click(), id);

/** Answers the system's file dialogs, which Playwright cannot drive, with `path`. With none, they are cancelled. */
export const answerDialogs = (electron, path) =>
  electron.evaluate(({ dialog }, path) => {
    const answer = { canceled: !path, filePath: path ?? '', filePaths: path ? [path] : [] };
    dialog.showOpenDialog = dialog.showSaveDialog = async () => answer;
  }, path);

/** The id of the app's process with this name, if it runs. */
export const pidOf = (electron, name) =>
  electron.evaluate(({ app }, wanted) => app.getAppMetrics().find(({ name }) => name === wanted)?.pid, name);

/** Holds one of the app's processes still during `work`, so that the window shows what it does while it waits. */
export async function whilePaused(electron, name, work) {
  const pid = await pidOf(electron, name);
  process.kill(pid, 'SIGSTOP');
  try {
    await work();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
}
