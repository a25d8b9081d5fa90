// What one candidate does to the versions that its tool has.
import { clip } from '../../base/text.ts';
import { mergeEdits, RISK_ANSWERS, tidyEdits, type Edits } from '../../tools/edits.ts';
import { followedInto, lostPlaces } from '../argument-edits.ts';
import { versionOf, type Version } from '../bind.ts';
import { describeDifference, diffVersions } from '../diff/diff.ts';
import { isLive, type Content, type ToolRecord } from '../model.ts';
import { draftAmong, newestAmong } from '../records.ts';
import { answersHold, withAnswersFor } from '../risk-answers.ts';
import type { Snapshot } from '../store.ts';
import { fingerprintOf, isSameContent, isSameEdits } from './compare.ts';
import type { Action, Candidate } from './proposal.ts';

export interface Step {
  action: Action;
  /** The version that the candidate comes to, with the edits that it keeps. */
  version: Version;
  notes: string[];
  /** The stored record of the same version. */
  same?: ToolRecord;
}

const MOST_DIFFERENCES = 3;

export function stepFor(
  snapshot: Snapshot,
  candidate: Candidate & { content: Content },
  name: string,
  versions: ToolRecord[],
): Step {
  if (versions.length === 0) {
    const version = { name, content: candidate.content, edits: tidyEdits(candidate.edits ?? {}) };
    return { action: 'create', version, notes: [...approvalNotes(version), ...lostNotes(version)] };
  }
  const same = versions.find(({ version }) => version === candidate.version);
  const base = versionOf(snapshot, same ?? newestAmong(versions));
  const content = withKnownDescription(candidate.content, base.content);
  const isSame = isSameContent(content, base.content);
  const hasNewMethod = content.tool.request.method !== base.content.tool.request.method;
  const kept = isSame || !base.edits ? base.edits : carried(base, content);
  const edits = mergeEdits(candidate.replacesEdits ? {} : kept, candidate.edits);
  const version = { name, content, edits };

  if (same && isSame && name === base.name && isSameEdits(content, edits, base.edits)) {
    const notes = same.state === 'retired' ? [`version ${same.version} is retired`] : [];
    return { action: 'unchanged', version, same, notes };
  }
  if (same && same.state !== 'draft') {
    const note = `differs from version ${same.version}, which is ${same.state}; give it a new version (--version)`;
    return { action: 'blocked', version, same, notes: [note, ...differenceNotes(base, version)] };
  }
  const live = versions.find(isLive);
  const earlier = live ? versionOf(snapshot, live) : base;
  const isAlike =
    earlier.name === name && isSameContent(content, earlier.content) && isSameEdits(content, edits, earlier.edits);
  const lostAnswers =
    !answersHold(base.content.tool, content.tool) &&
    RISK_ANSWERS.some((key) => base.edits?.[key] !== undefined && edits?.[key] === undefined);
  const notes = [
    ...(same ? [] : [`version ${candidate.version}`]),
    ...(isAlike ? [] : differenceNotes(earlier, version)),
    ...(lostAnswers ? [`the risk answers now come from ${hasNewMethod ? 'the new method' : 'its source'}`] : []),
    ...approvalNotes(version),
    ...resetNotes(kept, edits),
    ...lostNotes(version),
  ];
  return { action: draftAmong(versions) ? 'update' : 'create', version, same, notes };
}

/** What a manifest no longer holds of the document's description, the library may. */
function withKnownDescription(given: Content, stored: Content): Content {
  if (given.fingerprint === undefined || given.fingerprint !== fingerprintOf(stored)) return given;
  const { description, summary } = stored.tool;
  return { ...given, tool: { ...given.tool, description, summary }, fingerprint: stored.fingerprint };
}

function carried({ content: before, edits = {} }: Version, after: Content): Edits {
  const kept = withAnswersFor(before.tool, after.tool, edits);
  return { ...kept, arguments: kept.arguments && followedInto(after, [before], kept.arguments) };
}

/** All that is marked, as far as a row has room, and else the first few. */
function differenceNotes(from: Version, to: Version): string[] {
  const all = diffVersions(from, to);
  const risk = all.filter(({ mark }) => mark === 'risk').slice(0, 1);
  const shown = [...risk, ...all.filter(({ mark }) => mark !== 'risk')].slice(0, MOST_DIFFERENCES);
  const more = all.length > shown.length ? [`${all.length - shown.length} more`] : [];
  return [...shown.map((difference) => clip(describeDifference(difference), 120)), ...more];
}

function approvalNotes({ edits }: Version): string[] {
  return edits?.needsApproval === false ? ['approval is switched off'] : [];
}

function resetNotes(before: Edits = {}, after: Edits = {}): string[] {
  const keysOf = ({ arguments: each = {}, ...fields }: Edits): string[] => Object.keys({ ...fields, ...each });
  const gone = keysOf(before).filter((key) => !keysOf(after).includes(key));
  return gone.length > 0 ? [`resets the edit of ${gone.join(', ')}`] : [];
}

function lostNotes({ content, edits }: Version): string[] {
  const lost = edits?.arguments ? lostPlaces(content, edits.arguments) : [];
  return lost.length > 0 ? [`has no argument ${lost.join(', ')}, which is edited`] : [];
}
