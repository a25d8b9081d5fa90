<script lang="ts">
  import FormDialog from '../ui/FormDialog.svelte';
  import { importer } from './importer.svelte.ts';
  import SourceDialog from './SourceDialog.svelte';
</script>

{#if importer.typing}
  <SourceDialog source={importer.typing} />
{:else if importer.afterDiscarding}
  <FormDialog
    title="Discard this import?"
    description="What you selected and edited in {importer.state?.title} has not been saved."
    action="Discard"
    danger
    submit={async () => void importer.afterDiscarding?.()}
    close={() => (importer.afterDiscarding = undefined)}
  />
{/if}
