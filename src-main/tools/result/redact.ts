import { isObject, setOwn, type JsonObject } from '../../base/json.ts';

export const MASK = '[secret]';
/** Shorter text turns up in any answer by chance, and hiding it would only garble the data. */
const SHORTEST = 4;

/** Hides secrets that an API echoes, in each form in which they were sent or are commonly written back. */
export class Redactor {
  readonly #forms: string[];
  readonly #jsonForms: string[];

  constructor(secrets: string[]) {
    const forms = secrets
      .filter((secret) => secret.length >= SHORTEST)
      .flatMap((secret) => {
        const encoded = encodeURIComponent(secret.toWellFormed());
        const inJson = JSON.stringify(secret).slice(1, -1);
        return [
          secret,
          encoded,
          encoded.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()),
          encoded.replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`),
          new URLSearchParams({ '': secret }).toString().slice(1),
          inJson,
          inJson.replaceAll('/', '\\/'),
          Buffer.from(secret).toString('base64').replace(/=+$/, ''),
        ];
      });
    // The longest first, so that one form inside another leaves no remains.
    this.#forms = [...new Set(forms)].sort((a, b) => b.length - a.length);
    this.#jsonForms = this.#forms.map((form) => JSON.stringify(form).slice(1, -1));
  }

  finds(data: string | Buffer): boolean {
    return this.#forms.some((form) => data.includes(form));
  }

  /** Whether the output of `JSON.stringify` holds a secret. */
  findsInJson(json: string): boolean {
    return this.#jsonForms.some((form) => json.includes(form));
  }

  text(text: string): string {
    return this.#forms.reduce((hidden, form) => hidden.replaceAll(form, MASK), text);
  }

  value(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number') return this.#forms.includes(String(value)) ? MASK : value;
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (!isObject(value)) return value;
    const hidden: JsonObject = {};
    for (const [key, member] of Object.entries(value)) setOwn(hidden, this.text(key), this.value(member));
    return hidden;
  }
}
