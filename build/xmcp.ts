import { dirname } from 'node:path';
import { installedApart } from '../bench/corpus-folder.ts';

/** A `node_modules` with xmcp, its compiler and what they need, which is fetched first if need be. */
export function xmcpPackages(): string {
  return dirname(dirname(installedApart('@xmcp-dev/compiler', '1.1.3')));
}
