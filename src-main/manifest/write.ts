import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import * as yaml from 'js-yaml';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { nestsDeeperThan } from '../base/json.ts';
import { inMiB, LIMITS } from '../base/limits.ts';
import { applyProposal } from '../library/plan/apply.ts';
import type { Plan, Propose } from '../library/plan/proposal.ts';
import { Change } from '../library/storage/snapshot.ts';
import { secretsOf } from '../upstream/connection.ts';
import { composeManifest } from './compose.ts';
import type { Manifest } from './schema/manifest.ts';
import type { ServerSpec } from './schema/shared.ts';

const HEADING = `# A Toolrack manifest. "toolrack validate" checks it, and "toolrack apply -f" stores it.
# Edit a tool's name, description, risk and arguments. What is under "imported" is the document's.
`;

/** What an import would store in an empty library, as a manifest. Touches no library and no keychain. */
export function manifestOfImport(
  propose: Propose,
  folder: string,
  server?: ServerSpec,
): { manifest: Manifest; plan: Plan } {
  const change = new Change();
  const { plan } = applyProposal(change, propose(change));
  const { manifest } = composeManifest(change, { groups: [plan.group], folder, isWhole: true });
  const connections = change.root.groups.flatMap((group) => group.connections);
  const isTyped = connections.flatMap(secretsOf).some((secret) => 'value' in secret);
  const typed =
    'A secret that was typed is not in the manifest, and was not kept. Name a variable that holds it, or give it again after applying.';
  const warnings = [...plan.warnings, ...(isTyped ? [typed] : [])];
  return { manifest: { ...manifest, server }, plan: { ...plan, warnings } };
}

/** One that could not be read again is refused. */
export function printManifest(manifest: Manifest, format: 'yaml' | 'json'): string {
  if (nestsDeeperThan(manifest, LIMITS.nesting)) {
    throw new Fault(`The manifest would be nested more than ${LIMITS.nesting} levels deep, which is the limit.`);
  }
  const text = format === 'json' ? `${JSON.stringify(manifest, null, 2)}\n` : yamlOf(manifest);
  if (Buffer.byteLength(text) <= LIMITS.documentBytes) return text;
  throw new Fault(
    `The manifest would be larger than ${inMiB(LIMITS.documentBytes)}, which is the limit. Select fewer tools.`,
  );
}

function yamlOf(manifest: Manifest): string {
  // Folded lines and anchors would make a small change look large in a diff.
  const layout = { lineWidth: -1, noRefs: true, transform: shortListsInline };
  const unbounded = { maxDepth: 1000, maxOutputLength: Infinity };
  return HEADING + yaml.dump(JSON.parse(JSON.stringify(manifest)), { ...layout, ...unbounded });
}

function shortListsInline(documents: yaml.Document[]): void {
  yaml.visit(documents, (node) => {
    if (node.kind !== 'sequence' || node.items.length > 8) return;
    const isWord = (item: yaml.Node): boolean => item.kind === 'scalar' && /^[\w.-]{1,24}$/.test(item.value);
    if (node.items.every(isWord)) node.style = yaml.COLLECTION_STYLE.FLOW;
  });
}

/** Never overwrites, and leaves no half file. */
export function writeNewFile(file: string, text: string): void {
  let descriptor: number | undefined;
  try {
    writeFileSync((descriptor = openSync(file, 'wx')), text);
  } catch (error) {
    if (descriptor !== undefined) rmSync(file, { force: true });
    if (codeOf(error) === 'EEXIST') throw new Fault(`${file} exists already, and was left as it is. Name a new file.`);
    throw new Fault(`${file} could not be written: ${messageOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
