import { cached } from '../../base/collections.ts';
import { encodeForPath, encodeForQuery, type Encode } from './styles.ts';

/** Fixed text, already encoded, or the place of a path parameter. */
export type Part = string | { parameter: string };

/** A path's template, taken apart. */
export interface PathTemplate {
  /** What stands between its slashes. */
  segments: Part[][];
  /** The pieces of a query that is written into it. */
  fixedQuery?: Part[][];
}

const parsed = new Map<string, PathTemplate>();

export function parsePath(template: string): PathTemplate {
  return cached(parsed, template, () => {
    const [path = '', ...query] = template.split('?');
    const encodeFixed: Encode = (text) => encodeForQuery(text).replaceAll('%2B', '+');
    const pieces = query.length > 0 ? query.join('?').split('&') : undefined;
    return {
      // A parameter's name may hold a slash.
      segments: [...path.matchAll(/(?<=^|\/)(?:\{[^{}]+\}|[^/])*/g)].map(([text]) => partsOf(text, encodeForPath)),
      fixedQuery: pieces?.map((piece) => partsOf(piece, encodeFixed)),
    };
  });
}

function partsOf(text: string, encode: Encode): Part[] {
  const pieces = text.split(/\{([^{}]+)\}/);
  return pieces.map((piece, index) => (index % 2 === 0 ? encode(piece) : { parameter: piece })).filter(Boolean);
}
