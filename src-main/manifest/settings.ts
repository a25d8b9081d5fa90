// A settings file: what the flags of `import` say and more, in a form that can be reviewed.
import { cached } from '../base/collections.ts';
import { Fault, UsageFault } from '../base/fault.ts';
import { proposeImport, type ImportRequest } from '../library/import.ts';
import type { Grant } from '../library/model.ts';
import { checkName, checkToolName, named } from '../library/names.ts';
import type { AgentProposal, Propose } from '../library/plan/proposal.ts';
import type { Operation } from '../openapi/document.ts';
import { describeUnsupported } from '../openapi/select.ts';
import { editsFrom } from './edits.ts';
import { checkAgents, connectionsFrom, variablesFrom } from './parts.ts';
import { readShaped, type Reading } from './read.ts';
import { settingsSchema, type Settings } from './schema/settings.ts';
import type { ServerSpec } from './schema/shared.ts';

type Curation = NonNullable<ImportRequest['curation']>;

/** The import that a settings file describes. What `given` says, from the command line, comes before it. */
export async function withSettings(
  file: string,
  given: ImportRequest,
): Promise<{ propose: Propose; server?: ServerSpec }> {
  const { value, reading } = await readShaped(file, settingsSchema);
  const { findings } = reading;
  findings.failOnErrors();
  const settings = value!;
  if (settings.operations && given.source?.selection) {
    throw new UsageFault(`${file} chooses the operations, so selection flags cannot go with it.`);
  }
  const { curation, granted } = readOperations(settings, given, reading);
  const selected = settings.operations ? [...curation.keys()] : given.selected;
  const tools = (findings.hasErrors ? given.selected : selected).flatMap(({ tool }) => tool ?? []);
  const [first, ...others] = connectionsFrom(settings.connections, tools, ['connections'], reading);
  const variables = variablesFrom(settings.variables, reading);
  if (settings.group !== undefined) findings.attempt(['group'], () => checkName(settings.group!, 'a group'));
  checkAgents(settings.agents ?? [], reading);
  findings.failOnErrors();

  const flags = Object.entries(given.connection).filter(([, said]) => said !== undefined);
  // A secret or --auth on the command line takes the place of all of the file's auth.
  const auth = (given.connection.credentials ?? given.connection.oauth) && { credentials: undefined, oauth: undefined };
  const connection = { ...first, ...auth, ...Object.fromEntries(flags) };
  const request: ImportRequest = {
    ...given,
    selected,
    source: { ...given.source, ...(settings.operations && { selection: { exclude: ['*'] } }) },
    curation,
    connection,
    group: given.group ?? settings.group,
    version: given.version ?? settings.version,
    args: given.args ?? settings.args,
    checkResponses: given.checkResponses ?? settings.checkResponses,
  };
  const propose: Propose = (snapshot) => {
    const proposal = proposeImport(snapshot, request);
    const [group] = proposal.groups;
    const agents = (settings.agents ?? []).map(
      ({ connection, allowWrites = false, wholeGroup, ...agent }): AgentProposal => {
        const names = wholeGroup ? [undefined] : (granted.get(agent.name) ?? []);
        return {
          ...agent,
          grants: names.map((tool): Grant => ({ group: group.name, tool, connection, writes: allowWrites })),
        };
      },
    );
    return { ...proposal, groups: [{ ...group, connections: [connection, ...others] }], variables, agents };
  };
  return { propose, server: settings.server };
}

function readOperations(
  { operations = [], agents = [] }: Settings,
  { document }: ImportRequest,
  reading: Reading,
): { curation: Curation; granted: Map<string, string[]> } {
  const { findings } = reading;
  const findOperation = operationFinder(document.operations);
  const curation: Curation = new Map();
  const granted = new Map(agents.map(({ name }): [string, string[]] => [name, []]));
  const names = new Set<string>();
  operations.forEach((spec, index) => {
    const path = ['operations', index];
    const operation = findings.attempt([...path, 'operation'], () => findOperation(spec.operation));
    if (!operation?.tool) return;
    const { name = operation.name, grants = [] } = spec;
    findings.attempt([...path, 'name'], () => checkToolName(name));
    if (curation.has(operation)) findings.add('error', [...path, 'operation'], 'This operation is listed twice');
    else if (names.has(name)) findings.add('error', [...path, 'name'], `Two operations would be named ${name}`);
    names.add(name);
    const edits = editsFrom(spec, { tool: operation.tool, definitions: document.definitions }, path, reading);
    curation.set(operation, { chosenName: spec.name, edits });

    const risk = edits?.risk ?? operation.risk;
    grants.forEach((agentName, at) => {
      const agent = named(agents, agentName);
      const refuse = (message: string): void => findings.add('error', [...path, 'grants', at], message);
      if (!agent) refuse(`${agentName} is not among the agents`);
      else if (risk !== 'reads' && !agent.allowWrites)
        refuse(`Its risk is ${risk}, so ${agentName} needs "allowWrites"`);
      else granted.get(agentName)!.push(name);
    });
  });
  return { curation, granted };
}

function operationFinder(all: Operation[]): (written: string) => Operation {
  const called = new Map<string | undefined, Set<Operation>>();
  for (const operation of all) {
    const { operationId, name, method, path } = operation;
    for (const key of [operationId, name, `${method} ${path}`]) cached(called, key, () => new Set()).add(operation);
  }
  return (written) => {
    const wanted = written.trim().replace(/^([a-z]+)\s+(?=\/)/i, (_, method: string) => `${method.toUpperCase()} `);
    const [operation, other] = called.get(wanted) ?? [];
    if (!operation) throw new Fault(`The document has no operation ${JSON.stringify(wanted)}.`);
    if (other) throw new Fault(`Several operations are called ${wanted}. Write this one as "METHOD /path".`);
    if (!operation.tool) throw new Fault(describeUnsupported(operation));
    return operation;
  };
}
