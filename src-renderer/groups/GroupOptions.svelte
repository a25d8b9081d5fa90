<!-- @component How a group's tools take arguments and treat answers. Each change holds at once, and can be undone. -->
<script lang="ts">
  import { ask, type GroupView, type Input } from '../app/api.ts';
  import { history } from '../history/history.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Select from '../ui/Select.svelte';

  type Option = Input<'library.setGroupOption'>['option'];

  const SHAPES: Record<GroupView['args'], [label: string, hint: string]> = {
    flat: ['Flat', 'Each parameter, and each field of the body, is an argument of its own.'],
    grouped: ['Grouped', 'Arguments come under path, query, header, cookie and body.'],
  };

  const { group }: { group: GroupView } = $props();
  // A choice shows at once. Through a step of its own, so that an earlier change does not take it back on arriving.
  const { args: storedArgs, checkResponses: storedCheck } = $derived(group);
  let args = $derived(storedArgs);
  let checkResponses = $derived(storedCheck);

  function change(what: string, from: Option, to: Option): void {
    const { name } = group;
    void history.reporting(() =>
      history
        .perform(`Changed ${what} of ${name}`, async () => {
          await ask('library.setGroupOption', { group: name, option: to });
          return () => ask('library.setGroupOption', { group: name, option: from });
        })
        .catch((error: unknown) => {
          [args, checkResponses] = [storedArgs, storedCheck];
          throw error;
        }),
    );
  }

  function setArgs(next: typeof args): void {
    change('the argument shape', { args }, { args: next });
    args = next;
  }

  function setCheck(next: boolean): void {
    change('the response check', { checkResponses }, { checkResponses: next });
    checkResponses = next;
  }
</script>

<div class="sheet">
  <Select
    label="Argument shape"
    options={Object.entries(SHAPES).map(([shape, [label]]) => [shape as GroupView['args'], label])}
    hint={SHAPES[args][1]}
    bind:value={() => args, setArgs}
  />
  <Checkbox
    label="Check responses"
    hint="An answer that differs from the document becomes an error. Real APIs often do differ."
    bind:checked={() => checkResponses, setCheck}
  />
</div>
