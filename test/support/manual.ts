// Reads the commands that a page of the manual shows.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOf, wordsOf } from './declared.ts';

export const inProject = (path) => join(import.meta.dirname, '../..', path);
export const PAGES = [
  'README.md',
  ...readdirSync(inProject('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const FENCE = /^```(\w*)\n(.*?)^```/gms;
const COMMANDS = commandsOf();

/** The command that `text` starts with, and its path. */
export function commandAt(text) {
  return COMMANDS.findLast(([path]) => `${text} `.startsWith(`${path} `)) ?? [];
}

/**
 * What a page's blocks do, in order: each a `file` to write, or a `line` of shell with what it is `shown` to print.
 * A `console` block is a whole session. Of an `sh` block, only the lines that run `toolrack` count.
 */
export function stepsOf(page) {
  const blocks = [...readFileSync(inProject(page), 'utf8').matchAll(FENCE)];
  return blocks.flatMap(([, language, written], index) => {
    const block = written.replaceAll('\\\n', '');
    if (language === 'console') {
      return block
        .split(/^\$ /m)
        .slice(1)
        .map((example) => example.trim().split('\n'))
        .map(([line, ...shown]) => ({ line, shown, isWhole: true }));
    }
    if (language === 'yaml') {
      const named = /^# (\S+\.yaml)$/m.exec(block)?.[1];
      if (named) return { file: named, text: written };
      const file = `block-${index}.yaml`;
      const text = written.startsWith('groups:') ? `toolrack: 1\n${written}` : written;
      return text.startsWith('toolrack:') ? [{ file, text }, { line: `toolrack validate ${file} --no-env` }] : [];
    }
    const args = /"command": "toolrack",\s*"args": (\[.*?\])/s.exec(block)?.[1];
    if (args) return { line: `toolrack ${JSON.parse(args).join(' ').replace('/path/to/', '')}` };
    return block
      .split('\n')
      .flatMap((line) => (/^(?!#)(.*[|&;] *|\w+=\S+ +)?toolrack [a-z-]/.test(line) ? { line } : []));
  });
}

/** The commands in a page's sentences and tables, without the word `toolrack`. Many stand without it. */
export function mentionsOf(page) {
  const prose = readFileSync(inProject(page), 'utf8').replace(FENCE, '');
  return [...prose.matchAll(/`([^`]+)`/g)].flatMap(([, span]) => {
    const text = span.replace(/\s+/g, ' ');
    const spelled = /(?:^|\$\()toolrack ([^)\\|]*)/.exec(text)?.[1].trim();
    if (spelled !== undefined) return { text: spelled, isSpelled: true };
    return commandAt(text)[0] && wordsOf(text).some((word) => word.startsWith('--')) ? { text } : [];
  });
}
