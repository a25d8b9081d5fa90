import { UsageFault } from '../../base/fault.ts';
import { editTool, FIELDS, resetEdits, type EditRequest, type Field } from '../../library/edit.ts';
import { Library } from '../../library/store.ts';
import type { ArgumentEdit } from '../../tools/edits.ts';
import type { JsonFlag } from '../flags.ts';
import { report } from '../output.ts';
import { pairsFrom } from '../values.ts';

interface TargetFlags extends JsonFlag {
  group?: string;
  version?: string;
}

type EditFlags = TargetFlags & Pick<EditRequest, Field> & Partial<Record<'describe' | 'hide' | 'pin', string[]>>;

export async function edit(tool: string, flags: EditFlags): Promise<void> {
  const each = new Map<string, ArgumentEdit>();
  const add = (key: string, more: ArgumentEdit): unknown => each.set(key, { ...each.get(key), ...more });
  for (const [key, description] of pairsFrom(flags.describe, '--describe')) add(key, { description });
  for (const [key, pin] of pairsFrom(flags.pin, '--pin')) add(key, { pin });
  for (const key of flags.hide ?? []) add(key, { hidden: true });
  if (each.size === 0 && FIELDS.every((field) => flags[field] === undefined)) {
    throw new UsageFault('Say what to edit. "toolrack tools edit --help" lists the flags.');
  }
  const { group, version, name, description, risk, safeToRepeat, reachesOutside, needsApproval } = flags;
  const request = { name, description, risk, safeToRepeat, reachesOutside, needsApproval };
  const args = each.size > 0 ? Object.fromEntries(each) : undefined;
  const edited = await editTool(new Library(), { tool, group, version }, { ...request, arguments: args });
  report(flags, edited, `Edited ${edited.group}/${edited.name}.`);
}

export async function reset(
  tool: string,
  flags: TargetFlags & Partial<Record<Field, true>> & { argument?: string[] },
): Promise<void> {
  const { group, version, argument } = flags;
  const fields = FIELDS.filter((field) => flags[field]);
  const what = fields.length === 0 && !argument ? 'all' : { fields, arguments: argument };
  const edited = await resetEdits(new Library(), { tool, group, version }, what);
  report(flags, edited, `Reset ${edited.group}/${edited.name}.`);
}
