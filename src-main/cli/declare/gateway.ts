import { Option, type Command } from 'commander';
import { MODES } from '../../library/model.ts';
import { changing, repeated, reporting } from '../flags.ts';

const load = (): Promise<typeof import('../commands/settings.ts')> => import('../commands/settings.ts');

function onOff(flag: string, description: string): Option {
  return new Option(`${flag} <on|off>`, description).choices(['on', 'off', 'default']);
}

function settingsOf(parent: Command, usage: string, what: string): Command {
  return changing(parent, usage, `show or change the settings of ${what}; the value "default" resets one`)
    .option('--calls-in-flight <count>', 'the most calls of an agent at one time')
    .option('--calls-per-minute <count>', 'the rate of an agent');
}

export function declareAgentSettings(agents: Command): void {
  settingsOf(agents, 'settings <name>', 'an agent')
    .addOption(new Option('--mode <mode>', 'how tools are offered').choices([...MODES, 'default']))
    .addOption(onOff('--approves-by-elicitation', "let the agent's own client ask its user for approvals"))
    .option('--scope <scope>', "give an OAuth access token with this scope the agent's grants")
    .action(async (name, flags) => (await load()).ofAgent(name, flags));
}

export function declareGateway(program: Command): void {
  settingsOf(program, 'settings', 'the MCP server')
    .option('--public-url <url>', 'the URL of the endpoint, where callers reach it through a proxy or a network')
    .option('--allowed-origins <origins>', 'the web origins that may call it, with commas (repeatable)', repeated)
    .option('--request-bytes <count>', 'the largest request')
    .option('--approval-seconds <count>', 'how long a call waits for a person')
    .addOption(onOff('--log-bodies', 'keep arguments and results in the activity log'))
    .option('--oauth-issuer <url>', 'take access tokens of this issuer too')
    .option('--oauth-audience <text>', "the audience that they must have (default: the endpoint's URL)")
    .option('--oauth-jwks-url <url>', "the issuer's keys (default: its metadata says)")
    .action(async (flags) => (await load()).ofGateway(flags));

  reporting(program, 'activity', "show the log of agents' calls, oldest first")
    .option('--follow', 'go on showing calls as they end; with --json, one object a line')
    .option('--agent <name>', 'only this agent')
    .option('--limit <count>', 'only the last calls (default: 100 as a table, all as JSON)')
    .action(async (flags) => (await import('../commands/activity.ts')).activity(flags));
}
