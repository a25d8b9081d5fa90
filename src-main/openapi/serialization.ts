import { asArray } from '../base/json.ts';
import type { FieldEncoding, Location, Serialization, Style } from '../tools/model.ts';
import type { Context } from './context.ts';
import type { Node } from './node.ts';

/** The styles of each location, its default first. Swagger's collection formats bring the delimited ones everywhere. */
const DELIMITED: Style[] = ['spaceDelimited', 'pipeDelimited', 'tabDelimited'];
const STYLES: Record<Location, Style[]> = {
  path: ['simple', 'label', 'matrix', ...DELIMITED],
  query: ['form', 'deepObject', ...DELIMITED],
  header: ['simple', ...DELIMITED],
  cookie: ['form', 'cookie'],
};

/** Reads `style`, `explode` and `allowReserved`, of a parameter or of a form's field. */
export function readSerialization(node: Node, location: Location, { repairs, version }: Context): Serialization {
  const written = node.at('style').text;
  const known = STYLES[location].find((style) => style === written);
  const style = known ?? STYLES[location][0]!;
  if (written !== undefined && !known) {
    repairs.push(node.at('style').say(`A ${location} value cannot have the style "${written}", so it has "${style}".`));
  }
  // `simple` in a query is not allowed, but says plainly that the values go together.
  const explode = node.at('explode').flag ?? ((style === 'form' || style === 'cookie') && written !== 'simple');
  const serialization: Serialization = { style, explode };
  const { fields } = node;
  const spansSegments = fields['x-multi-segment'] === true || fields['x-ms-skip-url-encoding'] === true;
  // Before 3.2 `allowReserved` has no meaning in a path, where it would let a value choose another route.
  const allowReserved = node.at('allowReserved').flag && (location !== 'path' || version >= 3.2);
  if (allowReserved || (location === 'path' && spansSegments)) serialization.allowReserved = true;
  const inner = asArray(fields.innerDelimiters).filter((delimiter) => typeof delimiter === 'string');
  if (inner.length > 0) serialization.innerDelimiters = inner;
  return serialization;
}

export function readEncoding(media: Node, context: Context): Record<string, FieldEncoding> | undefined {
  const { entries } = media.at('encoding');
  if (entries.length === 0) return undefined;
  return Object.fromEntries(
    entries.map(([name, node]): [string, FieldEncoding] => {
      if (node.at('headers').entries.some(([, header]) => header.at('required').flag)) {
        context.repairs.push(node.at('headers').say(`The part "${name}" is sent without the headers that it lists.`));
      }
      // Any of these three makes the field a styled value, and its content type then counts only for a file.
      const isStyled = ['style', 'explode', 'allowReserved'].some((key) => node.at(key).exists);
      const contentType = node.at('contentType').text;
      // OpenAPI 3.0 has no styles in multipart. They are taken as meant there only where no content type is stated.
      const isTyped = contentType !== undefined && context.version < 3.1 && media.key?.startsWith('multipart/');
      const serialization = isStyled && !isTyped ? readSerialization(node, 'query', context) : undefined;
      return [name, { contentType, serialization }];
    }),
  );
}
