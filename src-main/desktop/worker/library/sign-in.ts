import { openInBrowser } from '../../../base/browser.ts';
import { Fault } from '../../../base/fault.ts';
import { hasTokens, logIn, logOut } from '../../../library/sign-in.ts';
import type { Library } from '../../../library/store.ts';
import type { Some } from './handlers.ts';

/** One sign-in at a time: starting another cancels the last. */
export function signInHandlers(
  library: Library,
): Some<'hasTokens' | 'startSignIn' | 'awaitSignIn' | 'cancelSignIn' | 'signOut'> {
  let cancelling = new AbortController();
  let outcome: Promise<{ renews: boolean }> | undefined;

  return {
    'library.hasTokens': (which) => hasTokens(library, which),
    'library.startSignIn': async (which) => {
      cancelling.abort();
      const { signal } = (cancelling = new AbortController());
      const url = await new Promise<string>((visit, reject) => {
        outcome = logIn(library, which, { visit, signal });
        outcome.catch(reject);
      });
      openInBrowser(url);
      return url;
    },
    'library.awaitSignIn': () => outcome ?? Promise.reject(new Fault('Signing in has stopped. Try again.')),
    'library.cancelSignIn': () => cancelling.abort(),
    'library.signOut': (which) => logOut(library, which),
  };
}
