/// <reference lib="esnext.typedarrays" />
import { plural } from '../ui/text.ts';

export function sizeText(bytes: number): string {
  if (bytes < 1024) return plural(bytes, 'byte');
  return bytes < 1024 * 1024 ? `${Math.round(bytes / 1024)} KiB` : `${Number((bytes / 1024 / 1024).toFixed(1))} MiB`;
}

export async function base64Of(file: File): Promise<string> {
  return new Uint8Array(await file.arrayBuffer()).toBase64();
}

export async function bitmapOf(base64: string): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
}
