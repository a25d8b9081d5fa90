import { ask } from '../app/api.ts';
import { library } from '../app/library.svelte.ts';
import { navigation, type Place } from '../app/navigation.svelte.ts';
import type { Command } from '../commands/registry.svelte.ts';
import { importer } from '../import/importer.svelte.ts';
import { sourceAt, titleOf } from '../import/source.ts';
import { recent } from '../welcome/recent.svelte.ts';

function goTo(place: Place, label: string, hint?: string): Command {
  return {
    id: `go ${place.page} ${label}`,
    label: `Go to ${label}`,
    hint,
    menu: 'Go',
    run: () => navigation.go(place),
  };
}

function openAgain(location: string): Command {
  const source = sourceAt(location);
  return {
    id: `open ${location}`,
    label: `Open ${titleOf(source)}`,
    hint: 'recent',
    menu: 'File',
    run: () => importer.open(source),
  };
}

function quit(): void {
  if (importer.hasWork) void ask('app.showWindow');
  importer.unlessKept(() => void ask('app.quit'));
}

/** The commands that are there on every page. */
export function appCommands(): Command[] {
  return [
    { id: 'openFile', label: 'Open a document…', menu: 'File', keys: 'CmdOrCtrl+O', run: () => importer.chooseFile() },
    {
      id: 'openUrl',
      label: 'Open a URL…',
      menu: 'File',
      keys: 'CmdOrCtrl+L',
      run: () => (importer.typing = { kind: 'url', url: '' }),
    },
    {
      id: 'openText',
      label: 'Paste a document…',
      menu: 'File',
      run: () => (importer.typing = { kind: 'text', text: '' }),
    },
    ...recent.locations.map(openAgain),
    { id: 'openSample', label: 'Try the sample API', menu: 'File', run: () => importer.openSample() },
    {
      id: 'addAgent',
      label: 'Add an agent…',
      menu: 'File',
      keys: 'CmdOrCtrl+N',
      run: () => (navigation.addingAgent ??= {}),
    },
    { id: 'addServer', label: 'Add an MCP server…', menu: 'File', run: () => (navigation.adding = 'server') },
    { id: 'makeGroup', label: 'Make a group…', menu: 'File', run: () => (navigation.adding = 'group') },
    { id: 'writeTool', label: 'Write a tool…', menu: 'File', run: () => (navigation.adding = 'tool') },
    { ...goTo({ page: 'home' }, 'the start page'), keys: 'CmdOrCtrl+Shift+H' },
    goTo({ page: 'activity' }, 'activity'),
    goTo({ page: 'variables' }, 'variables'),
    ...(importer.state ? [goTo({ page: 'import' }, importer.state.title, 'import')] : []),
    ...library.allGroups.map(({ name }) => goTo({ page: 'group', name }, name, 'group')),
    ...library.agents.map(({ name }) => goTo({ page: 'agent', name }, name, 'agent')),
    { id: 'quit', label: 'Quit Toolrack', hint: 'stops the server', keys: 'CmdOrCtrl+Q', run: quit },
  ];
}
