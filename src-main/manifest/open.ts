// A manifest as a proposal to the library.
import { resolve } from 'node:path';
import { Fault } from '../base/fault.ts';
import type { Content, GroupSource, MadeGroup } from '../library/model.ts';
import { checkName, checkToolName, splitAddress } from '../library/names.ts';
import type { Candidate, GroupProposal, Proposal } from '../library/plan/proposal.ts';
import { compileWritten } from '../library/written/compile.ts';
import { candidateOf } from '../library/written/propose.ts';
import { isWebAddress } from '../sources/place.ts';
import { tidyEdits } from '../tools/edits.ts';
import { holdsCredential } from '../upstream/holds-credential.ts';
import { checkReferences, definitionsIn } from './definitions.ts';
import { editsFrom } from './edits.ts';
import { contentFrom } from './imported.ts';
import type { Path } from './findings.ts';
import { checkAgents, connectionsFrom, variablesFrom } from './parts.ts';
import { readShaped, type Reading } from './read.ts';
import { manifestSchema, type GroupSpec, type Manifest } from './schema/manifest.ts';

export interface OpenedManifest extends Reading {
  manifest: Manifest;
  /** Whole only where the findings have no errors. */
  proposal: Proposal;
}

/** Reads and checks a manifest by itself. It reads no secret, and looks at no library. */
export async function checkManifest(file: string): Promise<OpenedManifest> {
  const { value: manifest = { toolrack: 1 }, reading } = await readShaped(file, manifestSchema);
  const { findings } = reading;
  const { groups = [], agents = [] } = manifest;
  findings.checkUnique(
    ['groups'],
    groups.map(({ name }) => name),
  );
  groups.forEach(({ name }, index) => findings.attempt(['groups', index, 'name'], () => checkName(name, 'a group')));
  checkAgents(agents, reading);
  const proposal: Proposal = {
    variables: variablesFrom(manifest.variables, reading),
    groups: groups.flatMap((spec, index) => (spec.members ? [] : homeFrom(spec, ['groups', index], reading))),
    madeGroups: groups.flatMap((spec, index) => (spec.members ? madeFrom(spec, ['groups', index], reading) : [])),
    agents: agents.map(({ grants = [], ...agent }) => ({
      ...agent,
      grants: grants.map((grant) => ({ ...grant, writes: grant.writes ?? false })),
    })),
  };
  return { ...reading, manifest, proposal };
}

/** Throws a fault that names the line of each error. */
export async function openManifest(file: string): Promise<OpenedManifest> {
  const opened = await checkManifest(file);
  opened.findings.failOnErrors();
  return opened;
}

function madeFrom({ name, members = [], ...rest }: GroupSpec, path: Path, { findings }: Reading): MadeGroup {
  for (const key of Object.keys(rest)) {
    findings.add('error', [...path, key], `A group with "members" only refers to tools, so it has no "${key}"`);
  }
  return {
    name,
    members: members.flatMap((address, index) => {
      const { group, tool } = splitAddress(address);
      if (tool === undefined) findings.add('error', [...path, 'members', index], 'A member is written as GROUP/TOOL');
      return tool === undefined ? [] : { group, tool };
    }),
  };
}

function homeFrom(spec: GroupSpec, path: Path, reading: Reading): GroupProposal {
  const { name, title, args, checkResponses } = spec;
  for (const key of ['schemas', 'outputSchemas'] as const) {
    for (const [defined, schema] of Object.entries(spec[key] ?? {})) {
      reading.findings.attempt([...path, key, defined], () => checkReferences([schema], spec[key]!, key));
    }
  }
  const candidates = candidatesFrom(spec, [...path, 'tools'], reading);
  const tools = candidates.map(({ content }) => content!.tool);
  // A tool that could not be read may be the one whose scheme a credential is for.
  const isWhole = candidates.length === (spec.tools?.length ?? 0);
  const connections = connectionsFrom(spec.connections, isWhole ? tools : [], [...path, 'connections'], reading);
  const source = reading.findings.attempt([...path, 'source'], () => sourceFrom(spec, reading.folder));
  return { name, title, args, checkResponses, source, connections, candidates, covers: spec.tools && 'manifest' };
}

function sourceFrom({ source, selection, mcp }: GroupSpec, folder: string): GroupSource | undefined {
  if (mcp) return { kind: 'mcp', selection };
  if (source === undefined) return undefined;
  if (!isWebAddress(source)) return { kind: 'openapi', location: resolve(folder, source), selection };
  const url = URL.parse(source);
  if (url && (url.username || url.password || [...url.searchParams].some((pair) => holdsCredential(...pair)))) {
    throw new Fault('This URL seems to hold a credential, which never goes in this file.');
  }
  return { kind: 'openapi', location: source, selection };
}

function candidatesFrom(group: GroupSpec, path: Path, reading: Reading): Candidate[] {
  const { findings } = reading;
  const { tools = [] } = group;
  const definitionsOf = definitionsIn(group);
  findings.checkUnique(
    path,
    tools.map(({ name }) => name),
  );
  return tools.flatMap((spec, index): Candidate | [] => {
    const { name, http, imported, state } = spec;
    const at = [...path, index];
    findings.attempt([...at, 'name'], () => checkToolName(name));
    if (imported?.name !== undefined)
      findings.attempt([...at, 'imported', 'name'], () => checkToolName(imported.name!));
    const content = findings.attempt([...at, http ? 'http' : 'imported'], (): Content => {
      if (http && !imported) return compileWritten(name, http);
      if (imported && !http) return contentFrom(spec, imported, definitionsOf);
      throw new Fault('A tool has either "http", if it is hand-written, or "imported".');
    });
    const candidate =
      content && findings.attempt([...at, 'version'], () => candidateOf(content, spec.version ?? group.version ?? '1'));
    if (!content || !candidate) return [];

    // A manifest shows each tool's description and risk. They are edits where they are not what the source says.
    const { description, risk, ...rest } = editsFrom(spec, content, at, reading) ?? {};
    const edits = tidyEdits({
      ...rest,
      description: description === content.tool.description && !content.fingerprint ? undefined : description,
      risk: risk === content.tool.risk ? undefined : risk,
    });
    return { ...candidate, chosenName: name, edits, replacesEdits: true, state };
  });
}
