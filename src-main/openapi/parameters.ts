import { essenceOf, FORM } from '../tools/media-type.ts';
import { LOCATIONS, type Parameter } from '../tools/model.ts';
import { isToken, isTransportHeader } from '../tools/request/headers.ts';
import type { Schema } from '../tools/schema/schema.ts';
import { convertInput, readingOnce, type Context } from './context.ts';
import { Unsupported, type Node } from './node.ts';
import { addExamples } from './schema/values.ts';
import { readEncoding, readSerialization } from './serialization.ts';

/** OpenAPI says to ignore parameters of these names: the body, the responses and the connection set them. */
const RESERVED_HEADERS = new Set(['accept', 'content-type', 'authorization']);

/** The parameters of a path and of its operation together, with references followed. The operation's override. */
export function collectParameters(holders: Node[], { references, repairs }: Context): Node[] {
  const found = new Map<string, Node>();
  for (const holder of holders) {
    const list = references.follow(holder.at('parameters'));
    if (list.exists && !Array.isArray(list.value)) throw new Unsupported(list, 'The parameters are not a list.');
    const own = new Set<string>();
    for (const item of list.items) {
      const node = references.follow(item);
      const location = node.at('in').text?.trim().toLowerCase();
      const name = location === 'body' ? '' : node.at('name').text;
      const key = `${location} ${location === 'header' ? name?.toLowerCase() : name}`;
      if (own.has(key)) repairs.push(item.say(`The parameter "${name}" is listed twice, so the last one counts.`));
      own.add(key);
      found.set(key, node);
    }
  }
  return [...found.values()];
}

const readOnce = readingOnce(readParameter);

export function readParameters(nodes: Node[], context: Context): Map<Parameter, Node> {
  const parameters = new Map<Parameter, Node>();
  for (const node of nodes) {
    const parameter = readOnce(node, context);
    // A copy, as a path may still change how its value is sent.
    if (parameter) parameters.set(parameter.in === 'path' ? { ...parameter } : parameter, node);
  }
  return parameters;
}

function readParameter(node: Node, context: Context): Parameter | undefined {
  const written = node.at('in').text?.trim().toLowerCase();
  const wholeQuery = written === 'querystring';
  const location = wholeQuery ? 'query' : LOCATIONS.find((candidate) => candidate === written);
  const name = node.at('name').text?.trim() ?? '';
  const required = location === 'path' || (node.at('required').flag ?? false);
  const unusable = (message: string): undefined => {
    if (required) throw new Unsupported(node, message);
    context.repairs.push(node.say(`${message} It is optional, and is left out.`));
  };
  if (!location) return unusable(`The parameter "${name}" is not in the path, the query, a header or a cookie.`);
  if (name === '') return unusable('A parameter has no name.');
  if (location === 'header' && (RESERVED_HEADERS.has(name.toLowerCase()) || isTransportHeader(name))) return undefined;
  if (location === 'header' && !isToken(name)) return unusable(`"${name}" cannot be the name of a header.`);

  const [mediaType, offered] = node.at('content').entries[0] ?? [];
  const media = offered && context.references.follow(offered);
  // A parameter in the manner of Swagger 2.0 is its own schema.
  const isOwnSchema = !media && !node.at('schema').exists && node.at('type').exists;
  if (isOwnSchema) context.repairs.push(node.say(`The type of "${name}" is not inside a schema, but is read as one.`));
  const schemaNode = isOwnSchema ? node.with({ ...node.fields, required: undefined }) : (media ?? node).at('schema');
  if (required) context.references.follow(schemaNode);

  const schema = described(convertInput(schemaNode, context), node, context);
  const parameter: Parameter = { name, in: location, required, schema, ...readSerialization(node, location, context) };
  if (mediaType !== undefined || wholeQuery) parameter.mediaType = essenceOf(mediaType ?? FORM);
  if (wholeQuery) Object.assign(parameter, { wholeQuery, encoding: media && readEncoding(media, context) });
  return parameter;
}

/** Moves what a parameter says about itself into its schema, which is all that an agent sees. */
function described(schema: Schema, node: Node, { references }: Context): Schema {
  const description = node.at('description').text?.trim();
  if (description && !schema.description?.includes(description)) {
    const more = schema.description && !description.includes(schema.description) ? `\n${schema.description}` : '';
    schema.description = description + more;
  }
  if (node.at('deprecated').flag) schema.deprecated = true;
  if (!schema.examples) {
    const named = node.at('examples').entries.map(([, example]) => {
      const { dataValue, value } = references.reach(example)?.fields ?? {};
      return dataValue ?? value;
    });
    addExamples(
      schema,
      [node.fields.example, ...named].filter((example) => example !== undefined && example !== null),
    );
  }
  // Only a body can hold a file.
  if (schema.format === 'binary') delete schema.format;
  return schema;
}
