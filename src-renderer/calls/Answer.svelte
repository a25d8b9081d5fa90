<script lang="ts">
  import type { AnswerView } from '../app/api.ts';
  import Copyable from '../ui/Copyable.svelte';
  import { number } from '../ui/text.ts';
  import { sizeText } from './bytes.ts';
  import Picture from './Picture.svelte';

  const { answer }: { answer: AnswerView } = $props();
</script>

<section class="stack" aria-label="Answer" {@attach (section) => section.scrollIntoView({ block: 'nearest' })}>
  <div class="row">
    <h3 class="grow">Answer</h3>
    <span class="small muted">{number(answer.milliseconds)} ms</span>
    <span class="tag" data-tone={answer.isError ? 'red' : 'green'}>{answer.isError ? 'error' : 'ok'}</span>
  </div>
  {#each answer.attachments as { type, bytes, image }, index (index)}
    {#if image}<Picture base64={image} />{/if}
    <p class="small muted">{type}, {sizeText(bytes)}</p>
  {/each}
  {#if answer.text}<Copyable text={answer.text} what="answer" />{/if}
</section>
