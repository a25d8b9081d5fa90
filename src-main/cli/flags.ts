// The flags that several commands share, and what commander makes of them.
import { Option, type Command } from 'commander';
import { MODES, type Mode } from '../library/model.ts';
import { CLIENT_AUTHS, FLOWS, type Flow, type OAuth } from '../secrets/oauth.ts';
import { ARGUMENT_SHAPES, type ArgumentShape } from '../tools/model.ts';

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export interface JsonFlag {
  json?: boolean;
}

export const jsonFlag = (): Option => new Option('--json', 'print JSON');

export const privateFlag = (): Option => new Option('--allow-private', 'allow private and loopback addresses');

export interface SourceFlags {
  remoteRefs?: boolean;
  allowPrivate?: boolean;
  readOnly?: boolean;
  tag?: string[];
  include?: string[];
  exclude?: string[];
  operations?: string[];
}

export function withSource(command: Command): Command {
  return withSelection(
    command
      .argument('<source>', 'an OpenAPI document: a file, a URL, or - for standard input')
      .option('--remote-refs', 'fetch references to other origins')
      .addOption(privateFlag()),
  );
}

export function withSelection(command: Command): Command {
  return command
    .optionsGroup('Selection:')
    .option('--read-only', 'only operations that read')
    .option('--tag <tag>', 'only operations with this tag (repeatable)', repeated)
    .option('--include <glob>', 'only these: an operationId, "METHOD /path" or "/path" (repeatable)', repeated)
    .option('--exclude <glob>', 'all but these (repeatable)', repeated)
    .option('--operations <a,b>', 'only these operationIds or tool names (repeatable)', repeated)
    .optionsGroup('Options:');
}

export interface ConnectionFlags {
  baseUrl?: string;
  allowPrivate?: boolean;
  timeout?: string;
  auth?: string[];
  authPrefix?: string;
  secretEnv?: string[];
  secretStdin?: boolean;
  header?: string[];
  caFile?: string;
  clientCert?: string;
  clientKey?: string;
  clientId?: string;
  oauthFlow?: Flow;
  tokenUrl?: string;
  refreshUrl?: string;
  authorizationUrl?: string;
  redirectUri?: string;
  scope?: string[];
  oauthParam?: string[];
  clientAuth?: OAuth['clientAuth'];
}

export function withConnection(command: Command): Command {
  return command
    .optionsGroup('Connection:')
    .option('--base-url <url>', 'replaces every server and base path in the document')
    .option('--timeout <seconds>', 'the longest that a call may take')
    .option(
      '--auth <kind>',
      "bearer, basic, header:NAME, query:NAME, cookie:NAME or none (default: the document's)",
      repeated,
    )
    .option('--auth-prefix <text>', 'text before the key, such as "token "')
    .option('--secret-env <var>', 'the variable that holds the secret; SCHEME=VAR for each of several', repeated)
    .option('--secret-stdin', 'read the secret from a line of standard input')
    .option('--header <header>', '"Name: value", sent with every request (repeatable)', repeated)
    .option('--ca-file <file>', 'a private certificate authority, as PEM')
    .option('--client-cert <file>', 'a client certificate, as PEM')
    .option('--client-key <file>', 'its key, as PEM')
    .optionsGroup("OAuth (what is left out comes from the document's scheme):")
    .option('--client-id <id>', 'use OAuth; the secret, if one is given, is the client secret')
    .addOption(new Option('--oauth-flow <flow>', 'how tokens are got').choices(FLOWS))
    .option('--token-url <url>', 'where tokens come from')
    .option('--refresh-url <url>', 'where they are renewed, if that is elsewhere')
    .option('--authorization-url <url>', 'where a person signs in')
    .option('--redirect-uri <url>', 'a fixed loopback address to come back to')
    .option('--scope <scope>', 'a scope to ask for (repeatable; default: what the tools need)', repeated)
    .option('--oauth-param <name=value>', 'more for the provider, such as audience (repeatable)', repeated)
    .addOption(
      new Option('--client-auth <how>', 'how the client secret is sent (default: basic)').choices(CLIENT_AUTHS),
    )
    .optionsGroup('Options:');
}

export interface ShapeFlags {
  args?: ArgumentShape;
  checkResponses?: boolean;
}

export function shapeFlag(): Option {
  return new Option('--args <shape>', 'how arguments are laid out (default: flat)').choices(ARGUMENT_SHAPES);
}

export function withShape(command: Command): Command {
  return command
    .addOption(shapeFlag())
    .option('--check-responses', 'declare output schemas, and fail answers that differ from the document');
}

export interface ModeFlag {
  mode: Mode;
}

export const modeFlag = (): Option =>
  new Option('--mode <mode>', 'how tools are offered').choices(MODES).default('auto');

export interface PlanFlags extends JsonFlag {
  publish?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export function withPlan(command: Command): Command {
  return command
    .option('--publish', 'publish the tools too')
    .option('--dry-run', 'only show the plan')
    .option('--yes', 'do not ask')
    .addOption(jsonFlag());
}

/** A command that reports. `usage` is its name and its arguments. */
export function reporting(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).addOption(jsonFlag());
}

/** So that a script can say `--yes` to every command that changes something. */
export const needlessYes = (): Option => new Option('--yes').hideHelp();

/** A command that changes something without asking. */
export function changing(parent: Command, usage: string, description: string): Command {
  return reporting(parent, usage, description).addOption(needlessYes());
}

/** `list` is what the command does when it is given no other. */
export function withList(program: Command, name: string, description: string, usage = 'list'): [Command, Command] {
  const parent = program.command(name).description(description);
  // A mistyped command must not be taken for an argument of `list`.
  parent.hook('preSubcommand', ({ args: [word = '-'] }, chosen) => {
    if (chosen.name() === 'list' && word !== 'list' && !word.startsWith('-'))
      parent.error(`error: unknown command '${word}'`);
  });
  return [parent, parent.command(usage, { isDefault: true }).addOption(jsonFlag())];
}
