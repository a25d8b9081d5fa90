// The core's messages say what to do next in the command's terms. Most put that in brackets, which the window leaves
// out. Each of the others has its window's words here. The test reads the core's source, so that none is missed.
import type { Plan } from '../library/plan/proposal.ts';

const IN_BRACKETS = / \((--[a-z]|"toolrack )[^)]*\)/g;

const OAUTH_URLS = ['token', 'refresh', 'authorization'].flatMap((kind): [string, string][] => [
  [`${kind}Url for OAuth. Give --${kind}-url URL.`, `${kind} URL for OAuth. Enter one.`],
  [`${kind}Url is at another origin`, `${kind} URL is at another origin`],
  [`Confirm it with --${kind}-url`, `To confirm it, enter it as the ${kind} URL:`],
  [`Give an https:// URL with --${kind}-url.`, 'Enter an https:// URL.'],
  [`--${kind}-url takes`, `The ${kind} URL takes`],
]);

const PHRASES: [command: string | RegExp, window: string][] = [
  ...OAUTH_URLS,
  ['--auth bearer, basic, header:NAME, query:NAME or cookie:NAME.', 'choose a place under “Auth”.'],
  ['goes with --auth.', 'goes, under “Auth”.'],
  [/Give --secret-env [^\n]*=VAR\./g, 'Add what is missing to the connection.'],
  [': --secret-env VAR, or --secret-stdin.', '.'],
  ['Give it --client-id ID', 'Choose OAuth under its “Auth”'],
  [
    'Once it is stored, sign in: toolrack connections login GROUP',
    'Its tools fail until you sign in, under the group’s “Connections”.',
  ],
  ['A person must sign in with "toolrack connections login GROUP".', 'Sign in, under the group’s “Connections”.'],
  ['Use "toolrack import".', 'Save it first.'],
  ['Give it with "toolrack connections set".', 'Enter it in the connection.'],
  ['Pass it with --env.', 'Put it under “Environment”.'],
  ['--env takes NAME or NAME=VALUE.', 'The name of a variable has only letters, digits and _.'],
  ['A person must look at it with "toolrack mcp import".', 'Refresh the group to look at it.'],
  ['"toolrack import" reads those', 'Open it as a document instead'],
  [/Use "toolrack import SOURCE[^"]*"\./g, 'Open its document again.'],
  ['"groups add" then puts tools of both in one', 'a group made by hand can then hold tools of both'],
  ['then use "groups include"', 'then add them to it'],
  ['Only "toolrack variables" changes it.', 'Change it on the Variables page.'],
  ['Give it with "toolrack variables set".', 'Enter it on the Variables page.'],
  [' "groups add" makes one.', ''],
  [' "tools reset" takes one back.', ''],
  [' "toolrack tools list" shows them all.', ''],
  [' "toolrack mcp register" adds one.', ''],
  // Advice for an agent.
  ['Nothing was sent. Correct the arguments and call again:\n', ''],
  [' No argument can fix that: tell the person.', ''],
  [': tell the person.', '.'],
  [' Tell the person if this goes on.', ''],
  [' The call may be repeated; asking for less may help.', ''],
];

export function withoutFlags(message: string): string {
  return PHRASES.reduce((text, [said, words]) => text.replaceAll(said, words), message.replace(IN_BRACKETS, ''));
}

export function planInWindowWords(plan: Plan): Plan {
  const rows = plan.plan.map((row) => (row.note ? { ...row, note: withoutFlags(row.note) } : row));
  return { ...plan, plan: rows, changes: plan.changes.map(withoutFlags), warnings: plan.warnings.map(withoutFlags) };
}
