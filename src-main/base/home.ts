import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function libraryHome(): string {
  return resolve(process.env.TOOLRACK_HOME || envPaths('toolrack', { suffix: '' }).data);
}
