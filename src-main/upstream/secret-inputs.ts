import { asObject } from '../base/json.ts';
import type { Inputs } from '../tools/arguments/read.ts';
import type { Parameter } from '../tools/model.ts';

/** What stands in a hand-written URL where a secret variable is. No argument declares it. */
const inUrl = (name: string): Parameter => ({
  name,
  in: 'path',
  required: true,
  schema: {},
  style: 'simple',
  explode: false,
  allowReserved: true,
});

/**
 * Puts each secret in its place, `path.NAME` or `body.FIELD`. It goes by the place and looks for no text, so that no
 * argument can draw a secret to itself.
 */
export function withSecretInputs(inputs: Inputs, secrets: [place: string, value: string][]): Inputs {
  let { parameters, body } = inputs;
  for (const [place, value] of secrets) {
    const [location, name = ''] = place.split(/\.(.*)/s);
    if (location === 'body') {
      body = { ...asObject(body), [name]: value };
      continue;
    }
    const given = parameters.find(({ parameter }) => parameter.in === 'path' && parameter.name === name);
    const input = { parameter: given?.parameter ?? inUrl(name), argument: place, value, isPinned: true };
    parameters = [input, ...parameters.filter((other) => other !== given)];
  }
  return { ...inputs, parameters, body };
}
