import { UsageFault } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import type { RiskAnswers, Tool } from './model.ts';

export interface ArgumentEdit {
  description?: string;
  /** The agent is not offered it, and it is not sent. */
  hidden?: true;
  /** The agent is not offered it, and this value is sent with every call. */
  pin?: unknown;
}

/**
 * By place and wire name: `query.limit`, `body.title`, or `body` for a whole body. Unlike a flat key, that stays the
 * same when a document gains a parameter of the same name.
 */
export type ArgumentEdits = Record<string, ArgumentEdit>;

/** What a person has said about a tool, apart from what its source says. */
export interface Edits extends Partial<RiskAnswers> {
  description?: string;
  /** Whether a person must agree to each call. Without it, the risk says. */
  needsApproval?: boolean;
  arguments?: ArgumentEdits;
}

export const RISK_ANSWERS = ['risk', 'safeToRepeat', 'reachesOutside', 'needsApproval'] as const;

export function needsApproval({ risk }: RiskAnswers, edits: Edits | undefined): boolean {
  return edits?.needsApproval ?? (risk === 'deletes' || risk === 'undeclared');
}

export function checkDescription(description: string | undefined): void {
  if (description?.trim() === '') throw new UsageFault('The description is empty. "tools reset" takes one back.');
}

export function summaryOf(description: string): string {
  return clip(/.*/.exec(description.trim())![0], 200);
}

/** The tool as a person has left it. Edits of arguments need its layout, and are applied there. */
export function editedTool(tool: Tool, name: string, edits: Edits | undefined): Tool {
  if (!edits) return name === tool.name ? tool : { ...tool, name };
  const { arguments: _arguments, needsApproval: _approval, ...fields } = edits;
  return { ...tool, ...fields, name, ...(edits.description && { summary: summaryOf(edits.description) }) };
}

/** `edits` with nothing in it that says nothing, so that equal edits compare equal. */
export function tidyEdits(edits: Edits): Edits | undefined {
  const said = <T extends object>(fields: T): T | undefined => {
    const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
    return entries.length > 0 ? (Object.fromEntries(entries) as T) : undefined;
  };
  const each = Object.entries(edits.arguments ?? {}).map(([place, edit]) => [place, said(edit)]);
  return said({ ...edits, arguments: said(Object.fromEntries(each) as ArgumentEdits) });
}

/** `later` on top of `earlier`. An argument is either hidden or pinned, so the one replaces the other. */
export function mergeEdits(earlier: Edits = {}, later: Edits = {}): Edits | undefined {
  const given = tidyEdits(later);
  const merged = { ...earlier.arguments };
  for (const [place, edit] of Object.entries(given?.arguments ?? {})) {
    const isWithheld = edit.hidden || edit.pin !== undefined;
    merged[place] = { ...(isWithheld ? { description: merged[place]?.description } : merged[place]), ...edit };
  }
  return tidyEdits({ ...earlier, ...given, arguments: merged });
}
