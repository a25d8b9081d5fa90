import { LIMITS } from '../../base/limits.ts';
import type { Content } from './read-body.ts';
import type { Redactor } from './redact.ts';
import { sizeUpTo } from './size.ts';

/** Up to here, writing an answer as JSON costs little, even where that makes it six times as long. */
const SHORT = 4 * 1024 * 1024;
/** No encoder needs these, and a secret could hide behind them. */
const ESCAPED_ASCII = /\\u00[2-7]/;

/** An answer's data with no secret in it. It comes with its JSON only where none was in it, and that was at hand. */
export function withoutSecrets(
  content: Extract<Content, { data: unknown }>,
  redactor: Redactor,
): { data: unknown; json?: string } {
  const { data } = content;
  const json = content.kind === 'empty' || content.text.length <= SHORT ? JSON.stringify(data) : asWritten(content);
  return json === undefined || redactor.finds(json) ? { data: redactor.value(data) } : { data, json };
}

/** The API's own JSON serves for an answer that will be shortened anyway. */
function asWritten(content: Content): string | undefined {
  const most = LIMITS.resultCharacters;
  if (content.kind !== 'json' || sizeUpTo(content.data, most) <= most) return undefined;
  return ESCAPED_ASCII.test(content.exact) ? undefined : content.exact;
}
