/** The core's messages name the command's flags, or speak to an agent. Each pair says the same for a window. */
const REWORDINGS: [RegExp, string][] = [
  [/ \((--[a-z]|"toolrack )[^)]*\)/g, ''],
  [/: --auth bearer, basic,.*cookie:NAME\./, ' in the Auth field.'],
  [/ with --auth\./g, ' in the Auth field.'],
  [/Give --secret-env \S+=VAR\./g, 'Enter it in the connection.'],
  [/Give (--secret-env \S+ ?){2,}/g, 'The window takes one secret: add the others as headers. '],
  [/Give it with "toolrack connections set"/g, 'Enter it again'],
  [/"groups add" then puts tools of both in one/g, 'a group made by hand can then hold tools of both'],
  [/, then use "groups include"/g, ', then move them into it'],
  [/ "(tools reset|groups add|toolrack tools list)" [^.]*\./g, ''],
  [/ Give (--[a-z]+-url URL|an https:\/\/ URL with --[a-z]+-url)\./g, ' Enter one that starts with https://.'],
  [/Confirm it with --([a-z]+)-url /g, 'To confirm it, enter it as the $1 URL: '],
  [/^--([a-z]+)-url takes/, 'The $1 URL takes'],
  [/: --secret-env VAR, or --secret-stdin\./, '.'],
  [/Pass it with --env\./, 'Put it under Environment.'],
  [/^--env takes/, 'Each line of Environment takes'],
  [/ No argument can fix that: tell the person\./, ''],
  [/: tell the person\./, '.'],
  [/sign in: toolrack connections login GROUP/, 'sign in on the group’s page.'],
  [/ (Tell the person[^.]*|The call may be repeated[^.]*)\./g, ''],
];

export function withoutFlags(message: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message).trimEnd();
}
