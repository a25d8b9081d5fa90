import { unique } from '../../base/collections.ts';
import { UsageFault } from '../../base/fault.ts';
import { own } from '../../base/json.ts';
import type { Diagnostic } from '../../openapi/document.ts';
import { Node, type SourceFile } from '../../openapi/node.ts';
import { survey } from '../../openapi/parse/survey.ts';
import { References } from '../../openapi/references.ts';
import { assessRisk } from '../../openapi/risk/assess.ts';
import { SchemaConverter } from '../../openapi/schema/converter.ts';
import type { Body, Location, Parameter, RequestTemplate } from '../../tools/model.ts';
import { checkOwnHeader } from '../../tools/request/headers.ts';
import { typesOf, type Definitions, type Schema } from '../../tools/schema/schema.ts';
import { SchemaView } from '../../tools/schema/view.ts';
import { replaceVariables, variablesIn } from '../../tools/variables.ts';
import { CREDENTIAL_NAME, holdsCredential } from '../../upstream/holds-credential.ts';
import type { Content, Written } from '../model.ts';
import { splitUrl } from './address.ts';
import { parametersIn, splitAtPlaceholders, type Part } from './placeholders.ts';

const NO_DEFINITIONS: Definitions = {};
const WITHOUT_BODY = ['GET', 'HEAD', 'DELETE'];

/** Turns what a person wrote into the model that imported tools have. */
export function compileWritten(name: string, given: Written): Content {
  const written = { ...given, method: given.method.toUpperCase() };
  const { method, places = {} } = written;
  if (!/^[A-Z]+(-[A-Z]+)*$/.test(method) || method === 'CONNECT')
    throw new UsageFault(`"${given.method}" is not an HTTP method.`);
  const { input, definitions } = readInputSchema(written.inputSchema ?? {});
  const { properties = {}, required = [] } = input;
  const url = readUrl(written.url);
  const headers = readHeaders(written.headers ?? {}, (key) => Object.hasOwn(properties, key));

  const filled = unique([...url.parameters, ...headers.flatMap(({ parts }) => parametersIn(parts))]);
  const stray = Object.keys(places).find((key) => filled.includes(key) || !Object.hasOwn(properties, key));
  if (stray) throw new UsageFault(`"${stray}" cannot be given a place: it has one already, or is not in the schema.`);
  const parameter = (key: string, location: Location): Parameter => {
    if (location === 'header') checkOwnHeader(key, '');
    const schema = own(properties, key);
    const isForm = location === 'query' || location === 'cookie';
    const isNeeded = !schema || required.includes(key) || url.inPath.includes(key);
    const how = { style: isForm ? 'form' : 'simple', explode: isForm } as const;
    return { name: key, in: location, required: isNeeded, schema: schema ?? { type: 'string' }, ...how };
  };
  const parameters = filled.map((key) => parameter(key, 'path'));
  const fields: string[] = [];
  for (const key of Object.keys(properties).filter((each) => !filled.includes(each))) {
    const place = own(places, key) ?? (WITHOUT_BODY.includes(method) ? 'query' : 'body');
    if (place === 'body') fields.push(key);
    else parameters.push(parameter(key, place));
  }

  const { template, path } = url;
  const request: RequestTemplate = { method, path, template, parameters, headers, body: bodyOf(fields, input) };
  const { reason: _, ...risk } = assessRisk({ method, path, operationId: name, summary: '' });
  const description = `${method} ${path}`;
  const tool = { name, summary: description, description, tags: [], deprecated: false, ...risk, request };
  return { tool, written, definitions };
}

function readInputSchema(value: object): { input: Schema; definitions: Definitions } {
  const url = 'text://schema/';
  const file: SourceFile = { ...survey(value, 'The input schema'), value, url, label: '', spelling: () => undefined };
  const converter = new SchemaConverter(new References(new Map([[url, file]])), true);
  const repairs: Diagnostic[] = [];
  const schema = converter.convert(Node.rootOf(file), repairs);
  // What must be forgiven in a document is better put right where its author is at hand.
  const [repair] = [...repairs, ...[...converter.repairs.values()].flat()];
  if (repair) throw new UsageFault(`The input schema has a fault at ${repair.pointer}: ${repair.message}`);
  const definitions = Object.keys(converter.definitions).length > 0 ? converter.definitions : NO_DEFINITIONS;
  const input = SchemaView.of(definitions, 'input').flatten(schema);
  if (input.anyOf || !['', 'object'].includes(typesOf(input).join())) {
    throw new UsageFault('The input schema must describe one object, whose properties are the arguments.');
  }
  return { input, definitions };
}

function readUrl(url: string): { template: string; path: string; parameters: string[]; inPath: string[] } {
  const parts = splitAtPlaceholders(url.trim(), () => true);
  const template = parts.map((part) => (typeof part === 'string' ? part : `{${part.parameter}}`)).join('');
  const [route = '', query = ''] = template.split(/\?(.*)/s);
  const fixed = (text: string): string => replaceVariables(text, () => '').replace(/\{[^{}]+\}/g, '');
  if (/[{}#]/.test(fixed(template))) throw new UsageFault('The URL has a "#" or a stray brace. Percent-encode it.');
  for (const [key, value] of new URLSearchParams(query)) {
    if (CREDENTIAL_NAME.test(key) && holdsCredential('', fixed(value))) throw credentialIn(`The query value ${key}`);
  }
  const parameters = parametersIn(parts);
  const inPath = parameters.filter((key) => route.includes(`{${key}}`));
  // What a variable makes of the URL's start is known only when the tool is used.
  const isKnown = route.startsWith('/') || variablesIn(/^(\w+:\/\/)?[^/]*/.exec(route)![0]).length === 0;
  try {
    return { template, path: isKnown ? splitUrl(route).route : route, parameters, inPath };
  } catch (error) {
    throw new UsageFault(`The URL cannot be used: ${(error as Error).message.replace(/\.?$/, '.')}`);
  }
}

function readHeaders(
  headers: Record<string, string>,
  isArgument: (name: string) => boolean,
): { name: string; parts: Part[] }[] {
  return Object.entries(headers).map(([name, value]) => {
    checkOwnHeader(name, value);
    const parts = splitAtPlaceholders(value, isArgument);
    const text = parts.filter((part) => typeof part === 'string').join('');
    const isFixed = parametersIn(parts).length === 0;
    if (isFixed ? holdsCredential(name, text) : holdsCredential('', text.trim()))
      throw credentialIn(`The header ${name}`);
    return { name, parts };
  });
}

function credentialIn(place: string): UsageFault {
  return new UsageFault(`${place} looks like a credential. Put it in a secret variable, and write {{ global.NAME }}.`);
}

function bodyOf(fields: string[], { properties, required = [] }: Schema): Body | undefined {
  if (fields.length === 0) return undefined;
  const needed = required.filter((key) => fields.includes(key));
  const schema: Schema = {
    type: 'object',
    properties: Object.fromEntries(fields.map((key) => [key, properties![key]!])),
    ...(needed.length > 0 && { required: needed }),
  };
  return { kind: 'json', mediaType: 'application/json', required: true, schema };
}
