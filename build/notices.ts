import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

export const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** Puts the licences of the packages in a bundle beside it. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_options, bundle) {
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
      );
      this.emitFile({ type: 'asset', fileName: NOTICES, source: `${noticesFor(files)}\n` });
    },
  };
}

/** The licence of each package that one of these bundled files belongs to. */
export function noticesFor(files: Iterable<string>): string {
  const folders = [...files].flatMap(
    (file) => /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//.exec(file.replaceAll('\\', '/'))?.[1] ?? [],
  );
  return [...new Set([...new Set(folders)].map(noticeOf))].sort().join(`\n\n${'-'.repeat(78)}\n\n`);
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} names no licence, so it cannot be bundled.`);
  const by = typeof author === 'object' ? author.name : author;
  return [
    `${name} ${version}${license ? ` (${license})` : ''}`,
    ...(texts.length > 0 ? texts : by ? [`By ${by}.`] : []),
  ].join('\n\n');
}
