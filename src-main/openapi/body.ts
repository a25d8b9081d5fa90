import { clip } from '../base/text.ts';
import { BYTES, essenceOf, FORM, isJson, isJsonLines, isText, MULTIPART } from '../tools/media-type.ts';
import type { Body, BodyKind } from '../tools/model.ts';
import { isHeaderValue } from '../tools/request/headers.ts';
import { portableSchema } from '../tools/schema/portable.ts';
import { allowsType, typesOf, type Schema } from '../tools/schema/schema.ts';
import { isBinary } from '../tools/schema/view.ts';
import { convertInput, readingOnce, viewOf, type Context } from './context.ts';
import { Unsupported, type Node } from './node.ts';
import { readEncoding } from './serialization.ts';

const PREFERRED: ((essence: string) => boolean)[] = [
  (essence) => essence === 'application/json',
  (essence) => isJson(essence) && !essence.includes('*') && !essence.includes('json-patch'),
  isJson,
  (essence) => essence === FORM,
  (essence) => essence === MULTIPART,
  (essence) => essence === '*/*',
  isText,
  () => true,
];

const readOnce = readingOnce(readOffers);

export function readBody(operation: Node, context: Context): Body | undefined {
  const written = operation.at('requestBody');
  return written.exists ? readOnce(context.references.follow(written), context) : undefined;
}

function readOffers(node: Node, context: Context): Body | undefined {
  const offers = node.at('content').entries.map(([type, media]) => ({ type, essence: essenceOf(type), media }));
  const offer = PREFERRED.map((fits) => offers.find(({ essence }) => fits(essence))).find(Boolean);
  if (!offer) {
    context.repairs.push(node.say('The request body has no media type, so none is sent.'));
    return undefined;
  }
  let body = readMedia(offer.type, offer.media, context);
  // A form cannot carry the files that its multipart twin can.
  const multipart = offers.find(({ essence }) => essence === MULTIPART);
  if (multipart && body.kind === 'form') {
    const twin = readMedia(multipart.type, multipart.media, { ...context, repairs: [] });
    if (hasFiles(twin.schema, context)) body = twin;
  } else if (multipart && body.kind === 'json' && hasFiles(body.schema, context)) {
    Object.assign(body, { otherTypes: [MULTIPART], encoding: readEncoding(multipart.media, context) });
  } else if (body.kind === 'bytes' && offers.length > 1) {
    const types = offers.map(({ essence }) => essence);
    body = { ...body, otherTypes: types, schema: { ...body.schema, contentMediaType: types.join(', ') } };
  }

  body.required = node.at('required').flag ?? false;
  const description = node.at('description').text?.trim();
  if (description && !body.schema.description?.includes(description)) {
    body.schema = { ...body.schema, description: [description, body.schema.description].filter(Boolean).join('\n') };
  }
  const flat = viewOf(context).flatten(body.schema);
  const holdsNothing = flat.additionalProperties === false && Object.keys(flat.properties ?? {}).length === 0;
  return holdsNothing && !flat.patternProperties && !body.required ? undefined : body;
}

function hasFiles(schema: Schema, context: Context): boolean {
  const view = viewOf(context);
  const fields = Object.values(view.flatten(schema).properties ?? {}).map((field) => view.flatten(field));
  return fields.some((field) => isBinary(field.items ? view.flatten(field.items) : field));
}

function readMedia(written: string, reference: Node, context: Context): Body {
  const media = context.references.follow(reference);
  const { repairs, schemas, references } = context;
  references.follow(media.at('schema'));
  const isSequence = !media.at('schema').exists && media.at('itemSchema').exists;
  const schema: Schema = isSequence
    ? { type: 'array', items: schemas.convert(media.at('itemSchema'), repairs) }
    : convertInput(media.at('schema'), context);
  const flat = viewOf(context).flatten(schema);

  let mediaType = written.trim();
  if (!/^[\w.+*-]+\/[\w.+*-]+\s*(;|$)/.test(mediaType) || !isHeaderValue(mediaType)) {
    repairs.push(media.say(`${JSON.stringify(written)} is not a media type, so the schema decides what is sent.`));
    mediaType = '*/*';
  }
  const essence = essenceOf(mediaType);
  const kind = kindOf(essence, flat);
  const body = (made: Partial<Body>): Body => ({ kind, mediaType, required: false, schema, ...made });
  switch (kind) {
    case 'json':
      return body({ mediaType: essence.includes('*') ? 'application/json' : mediaType });
    case 'jsonLines':
      return body({});
    case 'form':
      return body({ encoding: readEncoding(media, context) });
    case 'multipart': {
      if (!allowsType(typesOf(flat), 'object')) {
        if (isBinary(flat)) throw new Unsupported(media, 'The multipart body is a file, with no name for its part.');
        throw new Unsupported(media, 'The multipart body is not an object, so its parts have no names.');
      }
      const encoding = readEncoding(media, context);
      const type = essence.includes('*') ? MULTIPART : essence;
      return body({ mediaType: type, encoding, schema: withUntypedFiles(schema, flat, encoding, context) });
    }
    case 'bytes': {
      if (flat.format === 'byte')
        repairs.push(media.say('The body is sent as its bytes, although its format says base64.'));
      const contentMediaType = essence === BYTES || essence === '*/*' ? undefined : essence;
      return body({ schema: { type: 'string', format: 'binary', description: flat.description, contentMediaType } });
    }
    case 'text':
      return body({
        mediaType: essence.includes('*') ? 'text/plain' : mediaType,
        schema: textSchema(schema, essence, media, context),
      });
  }
}

function kindOf(essence: string, flat: Schema): BodyKind {
  const types = typesOf(flat);
  const isStructured = types.includes('object') || types.includes('array') || flat.anyOf !== undefined;
  if (essence.startsWith('multipart/')) return 'multipart';
  if (isBinary(flat) && types.length + Number(flat.format !== undefined) > 0) return 'bytes';
  if (isJson(essence) || essence === '*/*' || (essence === 'application/*' && isStructured)) return 'json';
  if (isJsonLines(essence) && types.includes('array')) return 'jsonLines';
  if (essence === FORM && allowsType(types, 'object')) return 'form';
  if (isText(essence)) return 'text';
  const isMedia =
    essence === BYTES || /^(image|audio|video|font)\/|\/(pdf|zip|gzip|x-tar|.*protobuf|.*msgpack|cbor)$/.test(essence);
  // Generators call any array of bytes `byte`, so under the plainest type of all that does not mean base64.
  const isEncoded =
    flat.contentEncoding !== undefined || (essence !== BYTES && /^(byte|base64)$/.test(flat.format ?? ''));
  return !isEncoded && (isMedia || (types.length === 0 && !isStructured)) ? 'bytes' : 'text';
}

/** From OpenAPI 3.1 on, a part that is a file has a schema with no type, or one with a media type. */
function withUntypedFiles(schema: Schema, flat: Schema, encoding: Body['encoding'], context: Context): Schema {
  const view = viewOf(context);
  const files = Object.entries(flat.properties ?? {}).flatMap(([name, property]): [string, Schema][] => {
    const field = view.flatten(property);
    const part = field.items ? view.flatten(field.items) : field;
    const contentType = essenceOf(encoding?.[name]?.contentType?.split(',')[0] ?? '');
    const isTyped = typesOf(part).length > 0 || part.anyOf !== undefined;
    const saysBytes = contentType !== '' && !isJson(contentType) && !isText(contentType);
    if (isBinary(part) || part.contentEncoding || /^(byte|base64)$/.test(part.format ?? '')) return [];
    const mayBeFile = saysBytes || /^text\/(?!plain)|xml$/.test(part.contentMediaType ?? contentType);
    if (isTyped ? !(mayBeFile && part.type === 'string') : isJson(contentType)) return [];
    const { description, ...text } = part;
    const binary: Schema = { format: 'binary', contentMediaType: part.contentMediaType };
    // Where nothing says bytes, text will do as well as a file.
    const file: Schema = saysBytes ? { ...binary, description } : { anyOf: [binary, text], description };
    return [[name, field.items ? { ...field, items: file } : file]];
  });
  return files.length > 0 ? { ...flat, properties: { ...flat.properties, ...Object.fromEntries(files) } } : schema;
}

/** Text is sent as it is given, so a structure that the document describes becomes words for the model. */
function textSchema(schema: Schema, essence: string, media: Node, context: Context): Schema {
  const view = viewOf(context);
  const flat = view.flatten(schema);
  const types = typesOf(flat);
  if (types.length > 0 && !types.includes('object') && !types.includes('array')) {
    return essence === 'text/plain' ? schema : { ...schema, contentMediaType: essence };
  }
  if (types.length === 0 && !flat.anyOf) return { type: 'string', description: flat.description ?? `${essence} text.` };
  context.repairs.push(media.say(`The ${essence} body is given as text, and is not checked against its schema.`));
  const element = context.references.follow(media.at('schema')).at('xml').at('name').text ?? schema.$ref;
  const root = element && essence.endsWith('xml') ? ` with the root element <${element}>` : '';
  const structure = JSON.stringify(portableSchema(schema, view, { budget: 3000, levels: 1 }));
  return { type: 'string', description: `${essence} text${root}, in this structure: ${clip(structure, 6000)}` };
}
