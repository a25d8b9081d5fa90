<!-- @component Asks for the name of what is about to go for good. -->
<script lang="ts">
  import Field from './Field.svelte';
  import FormDialog from './FormDialog.svelte';

  interface Props {
    name: string;
    action: string;
    description: string;
    submit: () => Promise<unknown>;
    close: () => void;
  }

  const { name, action, ...rest }: Props = $props();
  let typed = $state('');
</script>

<FormDialog title="{action} {name}?" {action} danger ready={typed === name} {...rest}>
  <Field label="Type “{name}” to confirm" bind:value={typed} />
</FormDialog>
