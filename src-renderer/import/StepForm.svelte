<!-- @component A step that is a form, beside what the selected tools could do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RiskView from '../risk/RiskView.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import type { Step, UnsavedImport } from './unsaved-import.svelte.ts';

  interface Props {
    unsaved: UnsavedImport;
    title: string;
    text: string;
    next: Step;
    children: Snippet;
  }

  const { unsaved, title, text, next, children }: Props = $props();
  const { list } = $derived(unsaved);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void unsaved.goTo(next);
  }

  function focusFirst(form: HTMLElement): void {
    if (!form.contains(document.activeElement)) {
      form.querySelector<HTMLElement>('input:not([type=radio]:not(:checked))')?.focus();
    }
  }
</script>

<Split name="list">
  {#snippet left()}
    <div class="sheet">
      <form class="stack loose" {onsubmit} {@attach focusFirst}>
        <div>
          <h2>{title}</h2>
          <p class="muted">{text}</p>
        </div>
        {@render children()}
        <!-- Lets Enter submit. -->
        <button hidden aria-label="Submit"></button>
      </form>
    </div>
  {/snippet}
  {#snippet right()}
    <section class="sheet" aria-label="Selection">
      <h2>{plural(list.selected.length, 'operation')} selected</h2>
      <RiskView {list} rows={list.selected} subject="Your selection" onpick={() => unsaved.goTo('Select')} />
    </section>
  {/snippet}
</Split>

<style>
  form {
    width: min(100%, 500px);
    margin: 8px auto;
  }
  [hidden] {
    display: none;
  }
</style>
