<!-- @component A description from a document. HTML in it stays text, and links and images lead nowhere. -->
<script lang="ts">
  import { inertHtml } from './markdown.ts';

  const { text, quiet = false }: { text: string; quiet?: boolean } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- all of the text is escaped -->
<div class={['markdown', quiet && 'small muted']}>{@html inertHtml(text)}</div>

<style>
  .markdown :global {
    > * + * {
      margin-top: 0.6em;
    }
    ul,
    ol {
      padding-left: 18px;
      list-style: revert;
    }
    code,
    pre {
      border-radius: 4px;
      background: var(--hover);
      font-size: 0.92em;
    }
    :not(pre) > code {
      padding: 1px 3px;
    }
    pre {
      padding: 8px;
      white-space: pre-wrap;

      code {
        background: none;
      }
    }
    blockquote {
      padding-left: 10px;
      border-left: 2px solid var(--line-strong);
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      padding: 3px 6px;
      border: 1px solid var(--line);
      text-align: left;
    }
    .link {
      text-decoration: underline dotted var(--muted);
      text-underline-offset: 3px;
    }
  }
</style>
