<script lang="ts">
  import CopyButton from './CopyButton.svelte';

  const { text, what }: { text: string; what: string } = $props();

  /** Each costs an element, so those after them wrap to the margin. */
  const MOST_HANGING_LINES = 500;
  const lines = $derived(text.split('\n', MOST_HANGING_LINES));
  const rest = $derived(text.slice(lines.join('\n').length));
</script>

<figure aria-label={what}>
  <!-- prettier-ignore -->
  <pre class="grow">{#each lines as line, index (index)}{index > 0 ? '\n' : ''}<span style:--depth={/^ */.exec(line)![0].length}>{line}</span>{/each}{rest}</pre>
  <CopyButton {text} what="the {what}" />
</figure>

<style>
  figure {
    display: flex;
    padding: 3px 3px 3px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--side);
  }
  pre {
    padding: 5px 0;
    font-size: 11.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  /* A line that wraps goes on under its own start, so that the shape of JSON stays readable. */
  span {
    --hang: min(var(--depth) * 1ch, 20ch);

    display: inline-block;
    padding-left: var(--hang);
    text-indent: calc(-1 * var(--hang));
    vertical-align: top;
  }
</style>
