import { toolsIn } from './choose.ts';
import { isLive, type Grant } from './model.ts';
import { addressOf, findAnyGroup } from './names.ts';
import { storedTool } from './records.ts';
import type { Snapshot } from './store.ts';

/** Why each of these grants that gives no tool yet does not. A person would otherwise find out from the agent. */
export function whyIdle(snapshot: Snapshot, grants: Grant[]): string[] {
  return grants.flatMap((grant) => {
    const tools = toolsIn(snapshot, findAnyGroup(snapshot.root, grant.group), grant.tool);
    const live = tools.flatMap(({ versions }) => versions.filter(isLive));
    const subject = `The grant of ${addressOf(grant)} gives no tool`;
    if (live.length === 0) return `${subject} before one is published ("toolrack tools publish").`;
    const givesOne = grant.writes || live.some((record) => storedTool(snapshot, record).tool.risk === 'reads');
    return givesOne ? [] : `${subject}, as it covers reads only (--allow-writes).`;
  });
}
