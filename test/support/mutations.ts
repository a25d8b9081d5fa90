import fc from 'fast-check';
import { Fault } from '../../src-main/base/fault.ts';

/** `npm run mutations` asks for many more runs, and MUTATION_SEED for others. */
export const check = (property, usual) =>
  fc.assert(property, {
    seed: Number(process.env.MUTATION_SEED ?? 2027),
    numRuns: Number(process.env.MUTATIONS ?? usual),
    endOnFailure: true,
  });

export const PATIENCE = 3_600_000;

export const ODD = [
  ...[null, '', ' ', 0, -1, true, false, [], [null], [[]], ['a'], {}, { a: null }],
  ...['{', 'a\nb', '__proto__', '\ud800'],
];

export function placesIn(holder, places = []) {
  for (const [key, value] of Object.entries(holder)) {
    places.push([holder, key]);
    if (value && typeof value === 'object') placesIn(value, places);
  }
  return places;
}

export const changesOf = (odd, lengths) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...odd), fc.nat(7)), lengths);

/** A copy in which each change has replaced a value, renamed or removed it, or put it into a string or a list. */
export function mutated(original, changes) {
  const copy = structuredClone(original);
  const places = placesIn(copy);
  for (const [at, odd, kind] of places.length > 0 ? changes : []) {
    const [holder, key] = places[at % places.length];
    if (kind > 3 || holder[key] === undefined) holder[key] = structuredClone(odd);
    else if (kind === 3) holder[key] = JSON.stringify(holder[key]);
    else if (kind === 2 || Array.isArray(holder)) holder[key] = [holder[key]];
    else if (kind === 1) delete holder[key];
    else holder[`${key}${typeof odd === 'string' ? odd : '?'}`] = holder[key];
  }
  return copy;
}

/** A fault, which is an error in words, in place of the outcome. Any other error is a crash, and is thrown. */
export async function orFault(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
