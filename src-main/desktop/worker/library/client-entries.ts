import { homedir } from 'node:os';
import { CLIENTS, type Client } from '../../../clients/clients.ts';
import { entryFor, SERVER, type Reach } from '../../../clients/entries.ts';
import { tomlTable } from '../../../clients/formats/toml-table.ts';
import type { ClientEntry } from '../../contract/agents.ts';

function fileWith(client: Client, reach: Reach): string {
  const { format, section } = client;
  const entry = entryFor(client, reach);
  return format === 'toml'
    ? tomlTable(section, SERVER, entry)
    : JSON.stringify({ [section]: { [SERVER]: entry } }, null, 2);
}

export function clientEntries(stdio: Reach, http: Reach): ClientEntry[] {
  return CLIENTS.map((client) => ({
    id: client.id,
    title: client.title,
    file: client.file().replace(homedir(), '~'),
    hasProjects: client.projectFile !== undefined,
    stdio: fileWith(client, stdio),
    http: client.urlKey && fileWith(client, http),
  }));
}
