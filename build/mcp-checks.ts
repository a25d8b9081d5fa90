import { join } from 'node:path';
import { installedApart } from '../bench/corpus-folder.ts';
import { newerNode } from './conda.ts';

export interface McpChecks {
  /** The Node that runs the two scripts. */
  node: string;
  conformance: string;
  inspector: string;
}

/** The protocol's own checks, which are fetched first if need be. They do not run on Node 20, so are no dependencies. */
export async function ensureMcpChecks(): Promise<McpChecks> {
  return {
    node: await newerNode(),
    conformance: join(installedApart('@modelcontextprotocol/conformance', '0.2.0-alpha.12'), 'dist/index.js'),
    inspector: join(installedApart('@modelcontextprotocol/inspector', '2.19.0'), 'clients/launcher/build/index.js'),
  };
}
