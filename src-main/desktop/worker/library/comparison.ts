import { diffArrays } from 'diff';
import { dump } from 'js-yaml';
import type { TwoVersions } from '../../../library/review-refresh.ts';
import { describeTool } from '../../../mcp/listing.ts';
import type { BoundTool } from '../../../upstream/bound-tool.ts';
import type { Comparison } from '../../contract/curating.ts';

/** Two versions as an agent would see them, side by side. */
export function comparisonOf({ before, after, differences }: TwoVersions): Comparison {
  const lines: Comparison['lines'] = [];
  let unpaired: Comparison['lines'] = [];
  for (const { added, removed, value } of diffArrays(before ? linesOf(before) : [], linesOf(after))) {
    const fresh = value.flatMap((line, index) => {
      if (!added) return { before: line, after: removed ? undefined : line, changed: removed };
      // What replaces a line stands beside it.
      if (!unpaired[index]) return { after: line, changed: true };
      unpaired[index].after = line;
      return [];
    });
    unpaired = removed ? fresh : [];
    lines.push(...fresh);
  }
  return { differences, lines };
}

function linesOf(bound: BoundTool): string[] {
  const { name, risk, request } = bound.tool;
  const { description, inputSchema } = describeTool({ ...bound, name });
  const shown = { request: `${request.method} ${request.path}`, risk, description, inputSchema };
  // As YAML, where a new field changes no comma or bracket on the lines around it.
  return dump(JSON.parse(JSON.stringify(shown)), { lineWidth: -1 })
    .trimEnd()
    .split('\n');
}
