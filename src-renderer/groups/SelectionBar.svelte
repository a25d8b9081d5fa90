<!-- @component The running token cost, and what can be done with the selected tools, or else with the current one. -->
<script lang="ts">
  import type { GroupToolRow, Result } from '../app/api.ts';
  import { provideCommands, type Command } from '../commands/registry.svelte.ts';
  import { history } from '../history/history.svelte.ts';
  import type { List } from '../tools/list.svelte.ts';
  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import Menu from '../ui/Menu.svelte';
  import { number, plural } from '../ui/text.ts';
  import { addressOf, changeStates, describeRows, FITS } from './lifecycle.ts';
  import MoveDialog from './MoveDialog.svelte';
  import { moveTools } from './moving.ts';

  interface Props {
    list: List<GroupToolRow>;
    /** The group, if it was made by hand. Only such a one can lose a tool. */
    from?: string;
    costs: Result<'library.costs'> | undefined;
  }

  const { list, from, costs }: Props = $props();
  let dialog = $state.raw<{ kind: 'move' | 'delete'; rows: GroupToolRow[] }>();
  const close = (): void => (dialog = undefined);

  const hasSelection = $derived(list.selected.length > 0);
  const rows = $derived(hasSelection ? list.selected : list.current ? [list.current] : []);
  const counted = $derived(hasSelection ? rows : list.rows.filter(FITS.retire));
  const tokens = $derived(costs && counted.reduce((sum, row) => sum + (costs.each[addressOf(row)] ?? 0), 0));

  function lifecycle(verb: keyof typeof FITS, word: string): Command {
    const fitting = rows.filter(FITS[verb]);
    return {
      id: verb,
      label: `${word}${fitting.length > 0 ? ` ${describeRows(fitting)}` : ''}${verb === 'delete' ? '…' : ''}`,
      enabled: fitting.length > 0,
      run: () =>
        verb === 'delete'
          ? (dialog = { kind: verb, rows: fitting })
          : history.reporting(() => changeStates(verb, fitting)),
    };
  }

  const commands = $derived<Command[]>([
    lifecycle('publish', 'Publish'),
    lifecycle('deprecate', 'Deprecate'),
    lifecycle('retire', 'Retire'),
    lifecycle('delete', 'Delete'),
    {
      id: 'move',
      label: `${from ? 'Move' : 'Add'} to a group…`,
      menu: 'Edit',
      keys: 'CmdOrCtrl+G',
      enabled: rows.length > 0,
      run: () => (dialog = { kind: 'move', rows }),
    },
    ...(from
      ? [
          {
            id: 'takeOut',
            label: `Take out of ${from}`,
            enabled: rows.length > 0,
            run: () => history.reporting(() => moveTools({ rows, from })),
          },
        ]
      : []),
  ]);
  provideCommands(() => commands);
</script>

<div class="row" role="group" aria-label="Selection">
  <span class="clip grow">
    {number(counted.length)}
    {hasSelection ? 'selected' : 'published'}
    {#if tokens}
      <span class="muted" title="What they cost an agent on every turn, listed in full">
        · {costs?.isExact ? '' : 'about '}{plural(tokens, 'token')}
      </span>
    {/if}
  </span>
  {#if hasSelection}<button class="quiet" onclick={() => list.select(list.rows, false)}>Clear</button>{/if}
  {#if rows.length > 0}<Menu label="Actions on {describeRows(rows)}" text="Actions" {commands} />{/if}
</div>

{#if dialog?.kind === 'move'}
  <MoveDialog load={{ rows: dialog.rows, from }} {close} />
{:else if dialog}
  <ConfirmByName
    name={describeRows(dialog.rows)}
    action="Delete"
    description="Drafts and retired tools go for good, from every group. A version that agents see stays."
    submit={() => changeStates('delete', dialog!.rows)}
    {close}
  />
{/if}

<style>
  div {
    height: 44px;
    padding: 0 12px 0 16px;
    border-top: 1px solid var(--line);
  }
</style>
