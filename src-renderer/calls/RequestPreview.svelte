<script lang="ts">
  import { ask, type Input } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import Copyable from '../ui/Copyable.svelte';
  import Notice from '../ui/Notice.svelte';

  const { trial }: { trial: Input<'library.previewCall'> } = $props();
  const request = new Query(() => (library.track(), ask('library.previewCall', trial)));
</script>

<section class="stack" aria-label="Request">
  <h3>Request</h3>
  {#if request.value}
    <Copyable text={request.value} what="request" />
  {:else if request.failure}
    <Notice kind="info">{request.failure.message}</Notice>
  {/if}
</section>
