import type { Command } from 'commander';

/** Each is shown in the help of the command that it starts with. A test has every command here, and parses each line. */
export const EXAMPLES = [
  'open api.yaml',
  'inspect api.yaml --tag orders',
  'run api.yaml --base-url https://api.example.com --secret-env API_TOKEN',
  'import api.yaml --group shop --secret-env API_TOKEN --publish',
  'import api.yaml --read-only --out shop.yaml',
  'apply -f shop.yaml --dry-run',
  'validate shop.yaml --strict',
  'tools list --group shop',
  'tools show shop/list_orders',
  'tools diff shop/list_orders',
  'tools edit shop/list_orders --pin limit=20 --hide debug',
  'tools reset shop/list_orders --description',
  'tools add status/check --url https://status.example.com/health --description "Check the service"',
  'tools publish --all --group shop',
  'tools deprecate shop/list_orders',
  'tools retire shop/list_orders',
  'tools delete shop/list_orders',
  'groups list',
  'groups add support shop/list_orders shop/get_order',
  'groups include support shop/refund_order',
  'groups exclude support shop/refund_order',
  'groups rename shop store',
  'groups delete support',
  'groups refresh shop --dry-run',
  'groups export shop --out shop.yaml',
  'connections list shop',
  'connections add shop staging --base-url https://staging.example.com --secret-env STAGING_TOKEN',
  'connections set shop staging --timeout 20',
  'connections remove shop staging',
  'connections login shop',
  'connections logout shop',
  'variables list',
  'variables set region eu',
  'variables allow key https://api.example.com',
  'variables disallow key https://api.example.com',
  'variables remove region',
  'mcp list',
  'mcp register https://mcp.example.com/mcp --name docs',
  'mcp import docs --publish',
  'mcp remove docs',
  'agents list',
  'agents add coder --grant shop --allow-writes',
  'agents grant coder shop/get_order',
  'agents revoke coder shop',
  'agents rotate coder',
  'agents remove coder',
  'agents settings coder --calls-per-minute 60',
  'agents connect coder cursor',
  `call shop/get_order --args '{"id": 7}' --dry-run`,
  'serve --port 8080',
  'stdio --agent coder',
  'settings --allowed-origins https://app.example.com',
  'activity --follow',
  'export api.yaml --out src/tools --read-only',
  'export --group shop --out shop-server --server',
  'demo',
  'completion bash >> ~/.bashrc',
];

const TO_BEGIN = ['demo', 'inspect', 'import', 'agents add'];

export function examplesOf(path: string): string[] {
  return EXAMPLES.filter((example) => `${example} `.startsWith(`${path} `));
}

/** Puts examples at the end of the help of `command`, and of each command below it. */
export function addExamples(command: Command, path = ''): void {
  command.addHelpText('after', () => {
    const examples = path === '' ? TO_BEGIN.map((start) => examplesOf(start)[0]) : examplesOf(path);
    return `\nExamples:\n${examples.map((example) => `  toolrack ${example}`).join('\n')}`;
  });
  for (const inner of command.commands) addExamples(inner, `${path} ${inner.name()}`.trim());
}
