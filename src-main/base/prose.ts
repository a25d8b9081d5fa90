import { clip } from './text.ts';

/** Text without the HTML tags and Markdown link targets that documents put in it. */
export function plainText(text: string): string {
  return text
    .replace(/<\/?(p|br|div|li|ul|ol|h\d)\b[^<>]{0,300}>/gi, '\n')
    .replace(/<\/?(a|b|i|em|strong|code|span|pre)\b[^<>]{0,300}(>|$)/gi, '')
    .replace(/\[([^[\]]{1,200})\]\([^()\s]{0,500}(\)|$)/g, '$1')
    .trim();
}

/** The first sentence or line, in at most `length` characters. */
export function firstSentence(text: string, length: number): string {
  const start = text.slice(0, length + 1);
  const end = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|。|(?=\r?\n\s*[\n*>#A-Z-])/.exec(start);
  return clip(end ? start.slice(0, end.index + end[0].length) : start, length).replace(/\s+/g, ' ');
}

/** As many whole sentences or paragraphs as fit in `length` characters. */
export function firstSentences(text: string, length: number): string {
  if (text.length <= length) return text;
  return /^[^]*(?:[.!?](?=\s)|。|\S(?=\r?\n\s*\n))/.exec(text.slice(0, length))?.[0] ?? clip(text, length);
}
