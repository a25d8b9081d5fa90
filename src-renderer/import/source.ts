import type { Source } from '../app/api.ts';

export function isUrl(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text.trim());
}

export function sourceAt(location: string): Source {
  return isUrl(location) ? { kind: 'url', url: location } : { kind: 'file', path: location };
}

export function titleOf(source: Source): string {
  if (source.kind === 'text') return 'The pasted text';
  // A URL's credentials and query are left out, as they may hold a key.
  return source.kind === 'file' ? source.path.split(/[\\/]/).at(-1)! : source.url.replace(/[^/]*@|\?.*/g, '');
}

/** A text field lays out all of its text, so a whole API's document would freeze the page. */
export function fitsAField(text: string): boolean {
  return text.length <= 200_000;
}
