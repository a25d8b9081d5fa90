const FORMAT = new Intl.NumberFormat('en-US');

export function number(count: number): string {
  return FORMAT.format(count);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
