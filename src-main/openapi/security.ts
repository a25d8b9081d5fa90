import { cached, unique } from '../base/collections.ts';
import type { Parameter, Placement, Scheme } from '../tools/model.ts';
import { slotOf } from '../tools/placement.ts';
import { isToken } from '../tools/request/headers.ts';
import type { Context } from './context.ts';
import type { Node } from './node.ts';
import { readFlows } from './oauth.ts';
import type { References } from './references.ts';

/** Ways in which a description says what goes before the key. The first group is that word. */
const PREFIX_HINTS = [
  /\b(?:prefix(?:ed)?|prepend(?:ed)?|preced(?:ed)?)(?: it| the \w+)?(?: with| by)?(?: the)?(?: word| string| text)? ["'`*]+([A-Za-z][\w-]*) ?["'`*]/i,
  /["'`*]([A-Za-z][\w-]*) ?:?["'`*]+ prefix/i,
  /(?:Authorization: ?|["'`*]|\b(?:format|form|like|as|e\.g\.):? )([A-Za-z][\w-]*) +(?:&lt;|[<{[$])/,
  /\b(Bearer) (?:scheme|&lt;|[<{[$]|token\b|[A-Z_]{3}|xxx|12345|abc|ey)/,
];

/** Reads what credentials operations take. */
export class Security {
  readonly #references: References;
  readonly #declared: Node;
  readonly #schemes = new Map<string, Scheme>();
  readonly #fallback?: Node;

  /** `operations` are all of the document's. */
  constructor(references: References, operations: Node[]) {
    const { root } = references;
    this.#references = references;
    this.#declared = references.declared('securitySchemes');
    const applies = (holder: Node): boolean => holder.at('security').items.length > 0;
    const ids = Object.keys(this.#declared.fields);
    if (applies(root)) this.#fallback = root.at('security');
    // Schemes that are declared and never applied were meant for the whole API.
    else if (ids.length > 0 && !operations.some(applies)) {
      this.#fallback = this.#declared.with([...ids.map((id) => ({ [id]: [] })), {}]);
    }
  }

  of(operation: Node, parameters: Parameter[], context: Context): Scheme[][] | undefined {
    const stated = this.#stated(operation, context);
    if (stated?.length === 0) return stated;
    // A parameter that carries a credential is no argument, so what it demands must be asked of the connection.
    const carried = (stated?.flat() ?? Object.keys(this.#declared.fields).map((id) => this.#scheme(id))).flatMap(
      (scheme) => {
        const slot = scheme.placement && slotOf(scheme.placement);
        const carrier = parameters.find(({ name, in: kind }) => kind !== 'path' && slotOf({ kind, name }) === slot);
        return carrier ? [{ scheme, slot, required: carrier.required }] : [];
      },
    );
    // Where other operations take credentials and this one says nothing, it needs none.
    if (carried.length === 0) return stated ?? (Object.keys(this.#declared.fields).length > 0 ? [[]] : undefined);
    const alternatives = stated ?? [...carried.map(({ scheme }) => [scheme]), []];
    return alternatives.map((schemes) => {
      const slots = schemes.map(({ placement }) => placement && slotOf(placement));
      const missing = carried.filter(({ slot, required }) => required && !slots.includes(slot));
      return unique([...schemes, ...missing.map(({ scheme }) => scheme)]);
    });
  }

  #stated(operation: Node, { repairs }: Context): Scheme[][] | undefined {
    const list = Array.isArray(operation.fields.security) ? operation.at('security') : this.#fallback;
    return list?.items.map((alternative) =>
      alternative.entries.map(([id, place]) => {
        if (!this.#declared.at(id).exists) {
          repairs.push(
            place.say(`The security scheme "${id}" is not declared, so a person must say where the key goes.`),
          );
        }
        const scheme = this.#scheme(id);
        const scopes = scheme.oauth ? place.items.flatMap(({ text }) => text ?? []) : [];
        return scopes.length > 0 ? { ...scheme, scopes } : scheme;
      }),
    );
  }

  #scheme(id: string): Scheme {
    return cached(this.#schemes, id, () => this.#read(id));
  }

  #read(id: string): Scheme {
    const node = this.#references.reach(this.#declared.at(id));
    if (!node) return { id };
    const placement = placementOf(node);
    const oauth = readFlows(node);
    if (oauth) return { id, placement, oauth };
    if (placement?.kind !== 'header' || placement.name.toLowerCase() !== 'authorization') return { id, placement };
    const prefix = node.fields.type === 'http' ? node.at('scheme').text : prefixIn(node.at('description').text ?? '');
    return { id, placement, prefix: prefix && `${prefix} ` };
  }
}

function placementOf(node: Node): Placement | undefined {
  const [type, scheme, location] = ['type', 'scheme', 'in'].map((key) => node.at(key).text?.toLowerCase());
  const name = node.at('name').text?.trim();
  if (type === 'oauth2' || type === 'openidconnect') return { kind: 'bearer' };
  if (type === 'basic' || type === 'bearer') return { kind: type };
  if (type === 'http') {
    if (scheme === 'basic' || scheme === 'bearer') return { kind: scheme };
    // These answer a challenge or sign each request. Any other scheme is a word before the key.
    const isComputed = /^(digest|negotiate|ntlm|hoba|mutual|oauth|scram-|vapid|dpop|aws4|signature|hawk)/.test(
      scheme ?? '',
    );
    return isComputed || !isToken(scheme ?? '') ? undefined : { kind: 'header', name: 'Authorization' };
  }
  if (type !== 'apikey' || !name) return undefined;
  if (location === 'query' || location === 'cookie' || (location === 'header' && isToken(name)))
    return { kind: location, name };
  return undefined;
}

function prefixIn(description: string): string | undefined {
  const word = PREFIX_HINTS.map((hint) => hint.exec(description.slice(0, 2000))?.[1]).find(Boolean);
  const isDenied = /\b(not|no|without|never|don't)\b[^.]{0,40}\b(prefix|bearer)/i.test(description);
  return isDenied || word?.toLowerCase() === 'authorization' ? undefined : word;
}
