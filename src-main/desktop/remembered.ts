import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { app } from 'electron';
import type * as z from 'zod/mini';

/** A small convenience that is kept between starts. Losing it harms nothing, so no failure is reported. */
export class Remembered<T> {
  readonly #name: string;
  readonly #schema: z.ZodMiniType<T>;

  constructor(name: string, schema: z.ZodMiniType<T>) {
    this.#name = name;
    this.#schema = schema;
  }

  get #file(): string {
    return join(app.getPath('userData'), `${this.#name}.json`);
  }

  read(): T | undefined {
    try {
      return this.#schema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      return undefined;
    }
  }

  write(value: T): void {
    try {
      writeFileSync(this.#file, JSON.stringify(value), { fsync: false, timeout: 0 });
    } catch (error) {
      console.error(error);
    }
  }
}
