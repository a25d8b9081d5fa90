// Chosen on bench/queries/tuning.tsv. `npm run bench:context` shows what a change does.

/** How much a word counts by where a tool has it. In its title, or as its path's subject, it counts 1. */
export const PLACE = {
  longTitle: 0.8,
  name: 0.9,
  path: 0.95,
  tag: 0.6,
  description: 0.36,
  argument: 0.4,
  argumentProse: 0.3,
};

/** How much a word of the query counts, beside 1 for a rare noun. */
export const TERM = { commonest: 0.43, weak: 0.2, state: 0.7, verb: 0.8, object: 1.1 };

/** How surely a document's word means the query's. The same word counts 1. */
export const LIKENESS = {
  otherForm: 0.9,
  parts: 0.9,
  initials: 0.9,
  close: 0.84,
  undone: 0.8,
  implied: 0.72,
  relative: 0.72,
  guessed: 0.6,
};

/** What a tool gains, beside 1 for having every word of the query. */
export const GAIN = {
  action: 0.4,
  title: 0.12,
  subject: 0.12,
  parents: 0.02,
  objectInPath: 0.05,
  objectInTitle: 0.05,
  placeAsParent: 0.03,
  verb: 0.05,
  many: 0.1,
  one: 0.05,
  countOfWrite: 0.03,
  own: 0.15,
  central: 0.02,
  named: 10,
};

/** What a tool loses, mostly for what the query did not ask for. */
export const LOSS = {
  title: 0.03,
  subject: 0.08,
  parents: 0.1,
  act: 0.08,
  placeAsSubject: 0.08,
  own: 0.01,
  depth: 0.01,
  deprecated: 0.08,
};
