// Values as TypeScript. All text from a document enters a file through `quoted`, and never a comment or a name.

const WIDTH = 100;

/** Characters that end a line for some readers, or that cannot be seen, are escaped too. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function keyCode(key: string): string {
  // Written plainly, even in quotes, it would set the prototype.
  if (key === '__proto__') return `[${quoted(key)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : quoted(key);
}

/** On one line if that is short, or else an item a line. */
function enclosed(open: string, items: string[], close: string, pad: string, width: number): string {
  if (items.length === 0) return open + close;
  const line = items.join(', ');
  if (line.length <= width && !line.includes('\n')) return open + pad + line + pad + close;
  return `${open}\n  ${items.join(',\n').replaceAll('\n', '\n  ')},\n${close}`;
}

export function listCode(items: string[]): string {
  return enclosed('[', items, ']', '', WIDTH);
}

export function objectCode(members: [key: string, code: string][], width = WIDTH): string {
  const items = members.map(([key, code]) => `${keyCode(key)}: ${code}`);
  return enclosed('{', items, '}', ' ', width);
}

/** Members that are `undefined` are left out. */
export function valueCode(value: unknown, width = WIDTH): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'bigint') return `BigInt("${value}")`;
  if (Array.isArray(value)) return listCode(value.map((item) => valueCode(item)));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return objectCode(
    members.map(([key, member]) => [key, valueCode(member)]),
    width,
  );
}

/** Prose, with a line of code for each of its own. */
export function proseCode(text: string): string {
  if (text.length <= WIDTH || !text.includes('\n')) return quoted(text);
  return `${enclosed('[', text.split('\n').map(quoted), ']', '', 0)}.join("\\n")`;
}
