import type { Placement } from './model.ts';

/** As it is written after `--auth`. */
export function placementText(placement: Placement): string {
  return 'name' in placement ? `${placement.kind}:${placement.name}` : placement.kind;
}

export function parsePlacement(text: string): Placement | undefined {
  const [, kind = '', name] = /^([a-z]+)(?::(.+))?$/is.exec(text.trim()) ?? [];
  const lower = kind.toLowerCase();
  if ((lower === 'bearer' || lower === 'basic') && name === undefined) return { kind: lower };
  const isNamed = lower === 'header' || lower === 'query' || lower === 'cookie';
  return isNamed && name ? { kind: lower, name: name.trim() } : undefined;
}

/** Among the places that a connection fills, says that any cookie may be one of them. */
export const UNTOLD_COOKIES = 'cookie:';

/** The names in the text of a `Cookie` header. */
export function cookieNames(header: string): string[] {
  return header.split(';').flatMap((cookie) => /^\s*([^=\s]+)\s*=/.exec(cookie)?.[1] ?? []);
}

/** The place in a request that a credential fills: two that fill the same place cannot both be sent. */
export function slotOf(placement: Placement): string {
  if (!('name' in placement)) return 'header:authorization';
  return placement.kind === 'header' ? placementText(placement).toLowerCase() : placementText(placement);
}
