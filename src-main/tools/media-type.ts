/** A media type without its parameters, in lower case. */
export function essenceOf(mediaType: string): string {
  const end = mediaType.indexOf(';');
  return (end < 0 ? mediaType : mediaType.slice(0, end)).trim().toLowerCase();
}

export const FORM = 'application/x-www-form-urlencoded';
export const MULTIPART = 'multipart/form-data';
export const BYTES = 'application/octet-stream';

export function isJson(essence: string): boolean {
  return /[/+](x-)?json$|\/x-amz-json-[\d.]+$/.test(essence);
}

export function isJsonSequence(essence: string): boolean {
  return /[/+]json-seq$/.test(essence);
}

export function isJsonLines(essence: string): boolean {
  return /\/(x-)?(ndjson|jsonl|jsonlines|json-lines)$/.test(essence) || isJsonSequence(essence);
}

/** An answer that comes in pieces which each stand alone, and may never end. */
export function isStream(essence: string): boolean {
  return essence === 'text/event-stream' || isJsonLines(essence);
}

export function isText(essence: string): boolean {
  const textual = /^text\/|[/+](x-)?(xml|yaml|yml|toml|csv|javascript|graphql|sql|jwt|pem-file|sh|markdown)$/;
  return textual.test(essence) || essence === FORM || isStream(essence);
}

export function isMergePatchType(mediaType: string): boolean {
  return essenceOf(mediaType).endsWith('merge-patch+json');
}
