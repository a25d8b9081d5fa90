// Turns the window's form of a connection into what the use cases take, and places each fault at its field.
import { homedir } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';
import { servedTools } from '../../library/connections.ts';
import { named } from '../../library/names.ts';
import { revisedConnection, STORED } from '../../library/revise-connection.ts';
import type { Library } from '../../library/store.ts';
import { checkSecretInput, type SecretInput } from '../../secrets/secret.ts';
import type { Tool } from '../../tools/model.ts';
import { oauthOf, parseBaseUrl, type Connection, type StaticHeader } from '../../upstream/connection.ts';
import { newConnection, type ConnectionInput } from '../../upstream/new-connection.ts';
import type { ConnectionField, PairChoice, ReachChoice, SecretChoice } from '../contract/connection.ts';
import { FieldFault } from '../reply.ts';
import { at } from './fields.ts';

const secretInput = (secret: SecretChoice): SecretInput => (secret === 'stored' ? STORED : secret);

function pairInput(pair: PairChoice): StaticHeader<SecretInput> {
  return 'secret' in pair ? { name: pair.name, secret: secretInput(pair.secret) } : pair;
}

export function connectionInput({ timeout, ...choice }: ReachChoice): ConnectionInput {
  const timeoutSeconds = timeout === undefined ? undefined : Number(timeout || LIMITS.callSeconds);
  if ('run' in choice) {
    return {
      timeoutSeconds,
      command: { run: choice.run, cwd: choice.cwd || homedir(), env: choice.env.map(pairInput) },
    };
  }
  const { credentials, headers, oauth, ...plain } = choice;
  return {
    ...plain,
    timeoutSeconds,
    credentials: credentials?.map((credential) => ({ ...credential, secret: secretInput(credential.secret) })),
    headers: headers?.map(pairInput),
    oauth: oauth && { ...oauth, secret: oauth.secret && secretInput(oauth.secret) },
  };
}

/** `adding` are the tools that are about to join the group, which need not exist yet. */
export function checkConnectionFields(
  library: Library,
  groupName: string,
  choice: ReachChoice,
  adding: Tool[],
  connectionName?: string,
): void {
  const input = connectionInput(choice);
  const { baseUrl, credentials = [], oauth, headers, timeoutSeconds } = input;
  if (baseUrl !== undefined) at('baseUrl', () => parseBaseUrl(baseUrl));
  at('client secret', () => oauth?.secret && checkSecretInput(oauth.secret));
  credentials.forEach(({ secret }, index) => at(`secret ${index}`, () => checkSecretInput(secret)));
  at('headers', () => {
    const empty = headers?.find((header) => 'value' in header && header.value === '');
    if (empty) throw new Fault(`The header ${empty.name} has no value. Enter one, or remove the header.`);
    newConnection({ headers }, []);
  });
  at('timeout', () => newConnection({ timeoutSeconds }, []));

  const promises = promisesIn(input);
  if (promises.length === 0) return;
  const after = library.read((snapshot) => {
    const group = named(snapshot.root.groups, groupName);
    const before = group?.connections.find(({ name }) => connectionName === undefined || name === connectionName);
    const tools = [...adding, ...(group ? servedTools(snapshot, group) : [])];
    return revisedConnection(before, input, tools, { isPlanned: true, isMcp: group?.source.kind === 'mcp' });
  });
  const broken = promises.find(({ isKept }) => !isKept(after));
  if (!broken) return;
  const message = `${broken.what} was confirmed for another ${after.command ? 'command' : 'origin'}. Enter it again for this one.`;
  throw broken.field ? new FieldFault(broken.field, message) : new Fault(message);
}

interface Promised {
  field?: ConnectionField;
  what: string;
  isKept(after: Connection): boolean;
}

/** An empty field promises to keep its stored secret, so losing one must not pass in silence. */
function promisesIn({ credentials = [], oauth, headers = [], command }: ConnectionInput): Promised[] {
  const what = 'The stored secret';
  const promises: Promised[] = [];
  if (oauth?.secret === STORED) promises.push({ field: 'client secret', what, isKept: (after) => !!oauthOf(after) });
  for (const [index, { secret, scheme, placement }] of credentials.entries()) {
    if (secret !== STORED) continue;
    const isKept = (after: Connection): boolean =>
      after.credentials.some((each) => each.scheme === scheme && isDeepStrictEqual(each.placement, placement));
    promises.push({ field: `secret ${index}`, what, isKept });
  }
  for (const pair of command?.env ?? headers) {
    if (!('secret' in pair) || pair.secret !== STORED) continue;
    const isKept = (after: Connection): boolean => !!named(after.command?.env ?? after.headers, pair.name);
    promises.push({ field: command ? undefined : 'headers', what: `The stored value of ${pair.name}`, isKept });
  }
  return promises;
}
