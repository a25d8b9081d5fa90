import type { Command } from 'commander';
import { jsonFlag } from '../flags.ts';

export function declareConnect(agents: Command): void {
  agents
    .command('connect')
    .description("put an agent into a client's config: show the diff, prove it by a handshake, keep a backup")
    .argument('<name>', 'the agent')
    .argument('[client]', 'the same as --client')
    .option('--client <client>', 'claude-code, claude-desktop, codex, cursor, gemini-cli, vscode, windsurf or zed')
    .option('--config <file>', "this file, and not the client's usual one")
    .option('--project [folder]', "a project's own config (default: the current folder's)")
    .option('--name <entry>', 'what the client calls the server (default: toolrack)')
    .option('--url <url>', 'reach a running server over HTTP; by default the client starts Toolrack, with no token')
    .option('--token-env <var>', 'with --url: the variable that the client reads the token from')
    .option('--token-stdin', 'with --url: read the token from standard input, and write it into the entry')
    .option('--undo', 'give the entry what it was before')
    .option('--dry-run', 'only show the diff')
    .option('--yes', 'do not ask')
    .addOption(jsonFlag())
    .action(async (name, client, flags) => (await import('../commands/connect.ts')).connect(name, client, flags));
}
