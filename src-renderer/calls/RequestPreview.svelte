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
    <div class="scroller"><Copyable text={request.value} what="request" /></div>
  {:else if request.failure}
    <Notice kind="info"><span>{request.failure.message.replace(/^- /gm, '')}</span></Notice>
  {/if}
</section>

<style>
  /* A long body must not push the button that sends it out of reach. */
  .scroller {
    max-height: 280px;
    overflow-y: auto;
  }
  span {
    white-space: pre-line;
  }
</style>
