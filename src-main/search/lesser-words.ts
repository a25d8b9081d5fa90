// The words of a tool that help to find it, but do not say what it is: its tags, description and arguments.
import { cached } from '../base/collections.ts';
import { plainText } from '../base/prose.ts';
import type { Layout } from '../tools/arguments/layout.ts';
import type { Tool } from '../tools/model.ts';
import type { Schema } from '../tools/schema/schema.ts';
import type { SchemaView } from '../tools/schema/view.ts';
import type { Note } from './profile.ts';
import { PLACE } from './weights.ts';
import { remembered, wordsIn } from './words.ts';

const DESCRIPTION_LENGTH = 600;
const MOST_ARGUMENTS = 60;

// A large API says the same of the same arguments in thousands of operations.
const wordsOfName = remembered(wordsIn);
const wordsOfProse = remembered((description) => wordsIn(description.slice(0, 100)));
const bodies = new WeakMap<Schema, Argument[]>();

interface Argument {
  name: string;
  about: ReturnType<SchemaView['about']>;
}

/** `isAuthored` tells that a person wrote the description, which then counts nearly as much as the summary. */
export function noteLesserWords(tool: Tool, { view, parameters, body }: Layout, isAuthored: boolean, note: Note): void {
  for (const tag of tool.tags) note(wordsOfName(tag), PLACE.tag);
  const description = plainText(tool.description.slice(0, DESCRIPTION_LENGTH));
  note(wordsIn(description), isAuthored ? PLACE.longTitle : PLACE.description);

  const all = [...parameters.values()]
    .map(({ name, schema }): Argument => ({ name, about: view.about(schema) }))
    .concat(body ? fieldsOf(view.flatten(body.schema), view) : [])
    .slice(0, MOST_ARGUMENTS);
  for (const { name, about } of all) {
    note(wordsOfName(name), PLACE.argument);
    for (const choice of about.enum?.slice(0, 20) ?? []) {
      if (typeof choice === 'string') note(wordsOfName(choice), PLACE.argument);
    }
  }
  for (const { about } of all) if (about.description) note(wordsOfProse(about.description), PLACE.argumentProse);
}

function fieldsOf(body: Schema, view: SchemaView): Argument[] {
  return cached(bodies, body, () =>
    [body, ...(body.anyOf ?? []).slice(0, 10).map((branch) => view.flatten(branch))]
      .flatMap(({ properties = {} }) => Object.entries(properties).slice(0, MOST_ARGUMENTS))
      .slice(0, MOST_ARGUMENTS)
      .map(([name, schema]) => ({ name, about: view.about(schema) })),
  );
}
