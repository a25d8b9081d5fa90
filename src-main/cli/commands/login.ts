import { openInBrowser } from '../../base/browser.ts';
import { logIn, logOut } from '../../library/sign-in.ts';
import { Library } from '../../library/store.ts';
import type { JsonFlag } from '../flags.ts';
import { report, warn } from '../output.ts';

export async function login(
  group: string,
  name: string | undefined,
  flags: JsonFlag & { browser: boolean },
): Promise<void> {
  const visit = (url: string): void => {
    warn(`Sign in at ${url}`);
    if (flags.browser) openInBrowser(url);
  };
  const { renews } = await logIn(new Library(), { group, name }, { visit });
  report(flags, { group, signedIn: true, renews }, `${group} is signed in.`);
  if (!renews)
    warn('No refresh token came, so the sign-in ends when its token does. The scope offline_access may help.');
}

export async function logout(group: string, name: string | undefined, flags: JsonFlag): Promise<void> {
  await logOut(new Library(), { group, name });
  report(flags, { group, signedIn: false }, `${group} is signed out here. The provider was not told.`);
}
