import { join } from 'node:path';
import { nativeImage, type NativeImage } from 'electron';

let whole: NativeImage | undefined;

/** The app's icon, `size` pixels wide. Handing a window the whole of it is a part of the start that can be felt. */
export function iconAt(size: number): NativeImage {
  whole ??= nativeImage.createFromPath(join(import.meta.dirname, '..', '..', 'resources', 'icon.png'));
  return whole.resize({ width: size, height: size });
}
