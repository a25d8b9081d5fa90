import type { Outputs, Tool } from '../tools/model.ts';
import type { Definitions } from '../tools/schema/schema.ts';
import { bindTool, outputOf, type Binding } from '../upstream/bound-tool.ts';
import { newConnection } from '../upstream/new-connection.ts';
import type { ServedTool } from './listing.ts';

export interface Source {
  title: string;
  definitions: Definitions;
  outputsOf(tools: Tool[]): Outputs;
}

/** A document's tools under their own names. With no connection they can be listed, searched and counted. */
export function servedFrom(document: Source, tools: Tool[], given: Partial<Binding> = {}): ServedTool[] {
  const { connection = newConnection({}, []), shape = 'flat', outputs } = given;
  const binding = { connection, shape, definitions: document.definitions, outputs };
  return tools.map((tool) => ({
    ...bindTool(tool, binding),
    name: tool.name,
    api: document.title,
    answer: () => outputOf(tool, document.outputsOf([tool])),
  }));
}
