import type { JsonObject } from '../../base/json.ts';

/** A kind of config file, edited as text so that all but one entry stays as its owner wrote it. */
export interface Format {
  /** Throws an error that says where the text is wrong. */
  parse(text: string): unknown;
  /** The text with one entry set, or removed where `entry` is absent. */
  edit(text: string, section: string, name: string, entry: JsonObject | undefined): string;
}

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}
