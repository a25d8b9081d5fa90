<!-- @component How a group's tools take arguments and treat answers. Each change holds at once, and can be undone. -->
<script lang="ts">
  import { ask, type GroupView } from '../app/api.ts';
  import { history } from '../history/history.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Select from '../ui/Select.svelte';

  type Options = Pick<GroupView, 'args' | 'checkResponses'>;

  const SHAPES: Record<Options['args'], [label: string, hint: string]> = {
    flat: ['Flat', 'Each parameter, and each field of the body, is an argument of its own.'],
    grouped: ['Grouped', 'Arguments come under path, query, header, cookie and body.'],
  };

  const { group }: { group: GroupView } = $props();

  function change(what: string, options: Partial<Options>): void {
    const before = { group: group.name, args: group.args, checkResponses: group.checkResponses };
    void history.reporting(() =>
      history.perform(`Changed ${what} of ${before.group}`, async () => {
        await ask('library.setGroupOptions', { ...before, ...options });
        return () => ask('library.setGroupOptions', before);
      }),
    );
  }
</script>

<div class="sheet">
  <Select
    label="Argument shape"
    options={Object.entries(SHAPES).map(([shape, [label]]) => [shape as Options['args'], label])}
    hint={SHAPES[group.args][1]}
    bind:value={() => group.args, (args) => change('the argument shape', { args })}
  />
  <Checkbox
    label="Check responses"
    hint="An answer that differs from the document becomes an error. Real APIs often do differ."
    bind:checked={() => group.checkResponses, (checkResponses) => change('the response check', { checkResponses })}
  />
</div>
