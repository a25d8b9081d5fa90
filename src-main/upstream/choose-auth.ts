import { unique } from '../base/collections.ts';
import type { Placement, Scheme, Tool } from '../tools/model.ts';
import { cookieNames, placementText, slotOf, UNTOLD_COOKIES } from '../tools/placement.ts';
import type { Connection } from './connection.ts';
import type { Secret } from '../secrets/secret.ts';
import { describeOAuth } from './oauth/settings.ts';

export interface CredentialUse {
  secret: Secret;
  placement: Placement;
  prefix?: string;
  /** The id of the document's scheme, unless a person chose the placement. */
  scheme?: string;
}

export interface AuthChoice {
  uses: CredentialUse[];
  /** Set where the connection has secrets, yet none of the operation's alternatives can be met with them. */
  problem?: string;
}

type Holder = Pick<Connection, 'credentials' | 'headers'>;

const PREFERENCE: Placement['kind'][] = ['bearer', 'header', 'basic', 'query', 'cookie'];

/** Decides which of a connection's secrets an operation gets, and where. */
export function chooseAuth(security: Scheme[][] | undefined, connection: Holder): AuthChoice {
  if (security?.length === 0) return { uses: [] };
  const explicit = connection.credentials.flatMap(({ secret, placement, prefix }): CredentialUse[] => {
    if (!placement) return [];
    const same = security?.flat().find((scheme) => scheme.placement && slotOf(scheme.placement) === slotOf(placement));
    return [{ secret, placement, prefix: prefix ?? same?.prefix }];
  });
  if (!security || explicit.length === connection.credentials.length) return { uses: explicit };

  const filled = new Set([
    ...explicit.map(({ placement }) => slotOf(placement)),
    ...connection.headers.map(({ name }) => slotOf({ kind: 'header', name })),
  ]);
  const met = security.map((schemes) => meet(schemes, connection, filled)).filter((uses) => uses !== undefined);
  if (met.length === 0) return { uses: explicit, problem: whyUnmet(security) };
  return { uses: [...explicit, ...met.reduce((best, uses) => (rank(uses) < rank(best) ? uses : best))] };
}

/** The uses that meet one alternative, if the connection can. */
function meet(schemes: Scheme[], { credentials }: Holder, filled: Set<string>): CredentialUse[] | undefined {
  let spare = credentials.find(({ placement, scheme }) => !placement && !scheme);
  const named = (id: string): boolean => credentials.some(({ scheme }) => scheme === id);
  const slots = new Set(filled);
  const uses: CredentialUse[] = [];
  for (const { id, placement, prefix } of schemes.toSorted((a, b) => Number(named(b.id)) - Number(named(a.id)))) {
    if (!placement) return undefined;
    if (slots.has(slotOf(placement))) continue;
    const credential = credentials.find(({ scheme }) => scheme === id) ?? spare;
    if (!credential) return undefined;
    if (credential === spare) spare = undefined;
    slots.add(slotOf(placement));
    uses.push({ secret: credential.secret, placement, prefix: credential.prefix ?? prefix, scheme: id });
  }
  return uses;
}

/** Lower is better. An alternative that needs nothing comes last: a person who gave a secret wants it used. */
function rank(uses: CredentialUse[]): number {
  return Math.min(PREFERENCE.length, ...uses.map(({ placement }) => PREFERENCE.indexOf(placement.kind)));
}

function whyUnmet(security: Scheme[][]): string {
  const usable = security.find((schemes) => schemes.every(({ placement }) => placement));
  if (!usable) {
    const ids = unique(security.flat().flatMap(({ id, placement }) => (placement ? [] : [id])));
    return `Toolrack cannot apply the security scheme ${ids.join(' or ')}. Say where the secret goes with --auth.`;
  }
  const flags = usable.map(({ id }) => `--secret-env ${id}=VAR`).join(' ');
  const needed = usable.map(({ id }) => id).join(' and ') + (usable.length > 1 ? ' together' : '');
  return `The API asks for ${needed}, and the connection has no secret for each. Give ${flags}.`;
}

/** Each way in which a secret would be sent for these tools, in words. */
export function describeAuth(tools: Tool[], connection: Holder): string[] {
  const uses = tools.flatMap(({ request }) => chooseAuth(request.security, connection).uses);
  return unique(
    uses.map(({ secret, placement, prefix, scheme }) => {
      if ('oauth' in secret) return describeOAuth(secret.oauth);
      const before = prefix && 'name' in placement ? ` with the prefix ${JSON.stringify(prefix)}` : '';
      return `${placementText(placement)}${before}${scheme ? ` (scheme ${scheme})` : ''}`;
    }),
  );
}

/** The places of a request that the connection fills, and that are therefore no arguments. */
export function slotsFilled(security: Scheme[][] | undefined, connection: Holder): string[] {
  return [
    ...chooseAuth(security, connection).uses.map(({ placement }) => slotOf(placement)),
    ...connection.headers.flatMap(slotsOfHeader),
  ];
}

/** A `Cookie` header fills each of its cookies. Where its text is a stored secret, they cannot be told. */
function slotsOfHeader(header: Holder['headers'][number]): string[] {
  const slot = slotOf({ kind: 'header', name: header.name });
  if (slot !== 'header:cookie') return [slot];
  const written = 'secret' in header ? header.secret : header;
  if (!('value' in written)) return [slot, UNTOLD_COOKIES];
  return [slot, ...cookieNames(written.value).map((name) => slotOf({ kind: 'cookie', name }))];
}
