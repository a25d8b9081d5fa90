/** At most `length` characters, ending in an ellipsis where something was cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

export function plural(count: number, noun: string): string {
  // The first use of a locale takes as long as the rest of a small command.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few of a list, for a message. */
export function listSome(items: readonly string[], most = 8): string {
  const more = items.length > most ? ` and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + more;
}

/** How often `text` has any of `signs`. */
export function countOf(text: string, signs: string): number {
  let count = 0;
  for (const sign of signs) for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) count++;
  return count;
}
