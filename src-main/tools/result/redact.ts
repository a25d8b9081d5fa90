import { isObject, setOwn, type JsonObject } from '../../base/json.ts';

export const MASK = '[secret]';
/** Shorter text turns up in any answer by chance, and hiding it would only garble the data. */
const SHORTEST = 4;

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** Each encoder escapes other signs, so each sign may be bare or escaped for a URL, for JSON or for HTML. */
function anySpelling(sign: string): string {
  const code = sign.codePointAt(0)!;
  const units = sign.split('').map((unit) => hex(unit.charCodeAt(0), 4));
  const spellings = [
    `\\\\{0,3}${sign.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')}`,
    [...Buffer.from(sign)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    units.map((unit) => `\\\\{1,4}u${unit}`).join(''),
    `&(?:#0{0,3}${code}|#[xX]0{0,3}${hex(code, 1)}|[a-z]{2,6});`,
    ...(sign === ' ' ? ['\\+'] : []),
  ];
  return `(?:${spellings.join('|')})`;
}

/** Hides secrets that an API echoes, as they were sent or however they are written back. */
export class Redactor {
  readonly #pattern?: RegExp;
  /** Reading a file as UTF-8 takes many times as long, and only a secret beyond ASCII needs it. */
  readonly #encoding: BufferEncoding;

  constructor(secrets: string[]) {
    const forms = secrets
      .filter((secret) => secret.length >= SHORTEST)
      .flatMap((secret) => [secret, Buffer.from(secret).toString('base64').replace(/=+$/, '')])
      // The longest first, so that one form inside another leaves no remains.
      .sort((a, b) => b.length - a.length)
      .map((form) => form.replace(/[^A-Za-z\d]/gu, anySpelling));
    this.#encoding = secrets.some((secret) => /[^\0-\x7f]/.test(secret)) ? 'utf8' : 'latin1';
    if (forms.length > 0) this.#pattern = new RegExp([...new Set(forms)].join('|'), 'g');
  }

  finds(data: string | Buffer): boolean {
    return this.#pattern !== undefined && data.toString(this.#encoding).search(this.#pattern) >= 0;
  }

  text(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MASK) : text;
  }

  value(value: unknown): unknown {
    if (!this.#pattern) return value;
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number') return this.text(String(value)) === MASK ? MASK : value;
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (!isObject(value)) return value;
    const hidden: JsonObject = {};
    for (const key of Object.keys(value)) setOwn(hidden, this.text(key), this.value(value[key]));
    return hidden;
  }
}
