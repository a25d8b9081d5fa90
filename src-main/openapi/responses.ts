import { unique } from '../base/collections.ts';
import { essenceOf, isJson } from '../tools/media-type.ts';
import { isHeaderValue } from '../tools/request/headers.ts';
import type { Schema } from '../tools/schema/schema.ts';
import type { Context } from './context.ts';
import type { Node } from './node.ts';
import type { References } from './references.ts';

/** A response that cannot be found does not stop a call: it is only unknown. */
function successesOf(operation: Node, references: References): (Node | undefined)[] {
  const { entries } = operation.at('responses');
  const stated = entries.filter(([status]) => status.startsWith('2'));
  const successes = stated.length > 0 ? stated : entries.filter(([status]) => status === 'default');
  return successes.map(([, response]) => references.reach(response));
}

/** JSON where the operation offers it, else all that it offers. */
export function readAccept(operation: Node, references: References): string | undefined {
  const offered = successesOf(operation, references).flatMap((response) =>
    Object.keys(response?.at('content').fields ?? {}),
  );
  const types = unique(offered).filter((type) => /^[\w.+-]+\/[\w.+*-]+\s*(;|$)/.test(type) && isHeaderValue(type));
  const json = types.filter((type) => isJson(essenceOf(type)) && !type.includes('*'));
  return json.find((type) => essenceOf(type) === 'application/json') ?? json[0] ?? (types.join(', ') || undefined);
}

/** The schema of a result's `data`, where every successful answer is described JSON or empty. */
export function readOutput(operation: Node, { references, schemas }: Context): Schema | undefined {
  const alternatives = new Map<string, Schema>();
  for (const response of successesOf(operation, references)) {
    if (!response) return undefined;
    const { entries } = response.at('content');
    const [, media] = entries.find(([type]) => isJson(essenceOf(type)) || type === '*/*') ?? [];
    const json = media && references.reach(media)?.at('schema');
    if (json?.exists) {
      const schema = schemas.convert(json, []);
      if (schema.format === 'binary') return undefined;
      alternatives.set(JSON.stringify(schema), schema);
    } else if (response.key === '204' || entries.length === 0) alternatives.set('null', { type: 'null' });
    else return undefined;
  }
  // A document that describes no body may simply not have bothered.
  if ([...alternatives.keys()].every((key) => key === 'null')) return undefined;
  return alternatives.size === 1 ? [...alternatives.values()][0] : { anyOf: [...alternatives.values()] };
}
