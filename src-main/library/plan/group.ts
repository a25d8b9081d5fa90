// Plans and stores one home group: its settings and connections, and then its tools.
import { Fault } from '../../base/fault.ts';
import type { Scheme, Tool } from '../../tools/model.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import { describeCommand } from '../../upstream/command.ts';
import type { Connection } from '../../upstream/connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import { addressedTool } from '../bind.ts';
import { servedTools } from '../connections.ts';
import type { Group } from '../model.ts';
import { checkName, named, putNamed } from '../names.ts';
import { setRecords } from '../records.ts';
import { lostSecretWarnings, newPairs, revisedConnection } from '../revise-connection.ts';
import type { Change } from '../store.ts';
import { isSameJson } from './compare.ts';
import type { Candidate, GroupProposal, Plan } from './proposal.ts';
import { applyTools, type PlannedTools } from './tools.ts';

export type Report = Pick<Plan, 'changes' | 'auth' | 'secrets' | 'warnings'>;

export function applyGroup(change: Change, proposal: GroupProposal, report: Report): PlannedTools {
  const { variables } = change.root;
  const group = named(change.root.groups, proposal.name) ?? newGroup(change, proposal);
  const isNew = group.connections.length === 0;
  for (const key of ['args', 'checkResponses'] as const) {
    if (proposal[key] === undefined || proposal[key] === group[key]) continue;
    if (!isNew) report.changes.push(`${group.name}: ${key} becomes ${proposal[key]}, for its published tools too.`);
    Object.assign(group, { [key]: proposal[key] });
  }
  group.title = proposal.title ?? group.title;
  const { source = group.source } = proposal;
  const hasMoved = source.location !== group.source.location;
  if (hasMoved && !isNew && proposal.covers !== 'document' && source.location !== undefined) {
    report.changes.push(`${group.name}: refreshing will read ${source.location}.`);
  }
  // Leave to fetch references, which a manifest does not hold, stays with the place that it was given for.
  group.source = hasMoved ? source : { ...group.source, ...source };

  const others = servedTools(change, group);
  const candidates = withGroupSecurity(proposal.candidates, others);
  const tools = candidates.flatMap(({ content }) => (content ? [addressedTool(content, variables)] : []));
  const inputs = isNew && proposal.connections.length === 0 ? [{}] : proposal.connections;
  const purpose = { isPlanned: true, isMcp: group.source.kind === 'mcp' };
  for (const { name: given, ...input } of inputs as GroupProposal['connections']) {
    const name = given ?? group.connections[0]?.name ?? 'default';
    checkName(name, 'a connection');
    const before = named(group.connections, name);
    // The connection serves the group's other tools as well.
    const after = { ...revisedConnection(before, input, [...tools, ...others], purpose), name };
    putNamed(group.connections, after);
    if (!isNew) report.changes.push(...connectionChanges(group, before, after));
    if (after.command && !isSameJson(before?.command, after.command)) {
      report.changes.push(`${group.name} will run this command on this computer: ${describeCommand(after.command)}`);
    }
    report.auth.push(...describeAuth(tools, after));
    report.secrets.push(...newPairs(before, after));
    report.warnings.push(
      ...lostSecretWarnings(before, input, after),
      ...connectionWarnings(after, tools, proposal.basePath ?? ''),
    );
  }
  return applyTools(change, group, { ...proposal, candidates });
}

/** A hand-made group with nothing in it gives way, as a person may well make a group first and then fill it. */
function newGroup(change: Change, { name }: GroupProposal): Group {
  const { root } = change;
  checkName(name, 'a group');
  const made = named(root.madeGroups, name);
  if (made?.members.length) {
    throw new Fault(`The group ${name} only refers to tools. Store these in another, then use "groups include".`);
  }
  root.madeGroups = root.madeGroups.filter((other) => other !== made);
  const group: Group = {
    name,
    title: name,
    source: { kind: 'written' },
    args: 'flat',
    checkResponses: false,
    connections: [],
    pages: [],
    objects: [],
  };
  setRecords(change, group, []);
  root.groups.push(group);
  return group;
}

/** A hand-written tool beside imported ones signs in as they do. */
function withGroupSecurity(candidates: Candidate[], stored: Tool[]): Candidate[] {
  const tools = [...candidates.flatMap(({ content }) => content?.tool ?? []), ...stored];
  const security: Scheme[][] | undefined = tools.find(({ request }) => request.security?.length)?.request.security;
  return candidates.map((candidate) => {
    const { content } = candidate;
    if (!content?.written || !security) return candidate;
    const tool = { ...content.tool, request: { ...content.tool.request, security } };
    return { ...candidate, content: { ...content, tool } };
  });
}

function connectionChanges(group: Group, before: Connection | undefined, after: Connection): string[] {
  const subject = `${group.name}: the connection ${after.name}`;
  if (!before) return [`${subject} is added${after.baseUrl ? `, at ${after.baseUrl}` : ''}.`];
  const said = {
    baseUrl: `moves to ${after.baseUrl}`,
    allowPrivate: `${after.allowPrivate ? 'now allows' : 'no longer allows'} private addresses`,
    timeoutSeconds: `waits ${after.timeoutSeconds} s`,
    credentials: 'has other credentials',
    headers: `has the headers: ${after.headers.map(({ name }) => name).join(', ') || 'none'}`,
    tls: 'has other TLS files',
  };
  const keys = (Object.keys(said) as (keyof typeof said)[]).filter((key) => !isSameJson(before[key], after[key]));
  return keys.map((key) => `${subject} ${said[key]}.`);
}
