<!-- @component The headers that a connection sends with every request. -->
<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import type { Failure } from '../app/api.ts';
  import IconButton from '../ui/IconButton.svelte';
  import type { ConnectionForm } from './form.svelte.ts';

  const { form, failure }: { form: ConnectionForm; failure: Failure | undefined } = $props();
</script>

<div class="stack" role="group" aria-label="Headers">
  <div class="row">
    <strong class="grow">Headers</strong>
    <button type="button" class="add quiet small" onclick={() => form.headers.push({ name: '', value: '' })}>
      <Plus />Add a header
    </button>
  </div>
  {#each form.headers as header, index (header)}
    <div class="row">
      <input
        aria-label="Name of header {index + 1}"
        placeholder="X-Api-Version"
        bind:value={header.name}
        {@attach (input) => void (input.value || input.focus())}
      />
      <input
        aria-label="Value of header {index + 1}"
        placeholder={header.isSecret ? (form.keepsHeaders ? 'Stored' : 'Enter it again') : 'Value'}
        bind:value={header.value}
      />
      <IconButton label="Remove header {index + 1}" Icon={X} onclick={() => form.headers.splice(index, 1)} />
    </div>
  {/each}
  {#if failure?.field === 'headers'}
    <p class="small fault" role="alert">{failure.message}</p>
  {:else if form.headers.length > 0}
    <p class="small muted">Sent with every request. A value that looks like a credential goes into the keychain.</p>
  {/if}
</div>

<style>
  strong {
    font-weight: 500;
  }
  .add {
    height: 20px;
    margin-right: -6px;
    padding: 0 6px;
  }
  .fault {
    color: var(--red);
  }
</style>
