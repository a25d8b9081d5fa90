/** Even in linear time, longer text would hold up other calls. */
const LONGEST_TEXT = 100_000;

/** Whether `text` is let through without a look at the pattern. */
export function isLeftToApi(pattern: string, text: string): boolean {
  // Languages disagree on whether these classes reach beyond ASCII, and on what a range makes of an emoji.
  if (text.length > LONGEST_TEXT || (/\\[wWsSbB]/.test(pattern) && /[^\0-\x7f]/.test(text))) return true;
  return /\\u/.test(pattern) && /[\ud800-\udbff]/.test(text);
}
