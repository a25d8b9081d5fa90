<script lang="ts">
  import type { StoredToolView } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Segments from '../ui/Segments.svelte';
  import EditedText from './EditedText.svelte';
  import type { Editor } from './editor.ts';

  const USES = ['Offer', 'Hide', 'Pin'] as const;
  type Use = (typeof USES)[number];

  const {
    argument,
    tool,
    editor,
  }: { argument: StoredToolView['arguments'][number]; tool: StoredToolView; editor: Editor } = $props();
  const { place, key, required, description, pin } = $derived(argument);
  /** It stands beside its own fields, one of which may be called `body`. */
  const isWholeBody = $derived(place === 'body' && key === undefined);
  const name = $derived(isWholeBody ? 'the whole body' : (key ?? place));
  const edit = $derived(tool.edits.arguments?.[place]);
  const stored = $derived<Use>(pin !== undefined ? 'Pin' : edit?.hidden ? 'Hide' : 'Offer');
  /** A pin is chosen before it has a value, and only then stored. */
  let use = $derived(stored);
  const task = new Task();

  async function choose(next: Use): Promise<void> {
    use = next;
    if (next === 'Pin' || next === stored) return;
    await task.run(() => editor.setArgument(place, { hidden: next === 'Hide' || undefined, pin: undefined }));
    if (task.failure) use = stored;
  }
</script>

<li class="stack">
  <div class="row">
    {#if isWholeBody}<strong>The whole body</strong>
    {:else}<code class="clip" title={place}><strong>{name}</strong></code>{/if}
    <span class="small muted grow">{required ? 'required' : ''}</span>
    <Segments label="Use of {name}" options={USES} bind:value={() => use, choose} />
  </div>
  <FailureNotice of={task.failure} />
  {#if use === 'Pin'}
    <EditedText
      label="Pinned value of {name}"
      labelHidden
      value={pin ?? ''}
      placeholder={'A value, or {{ global.NAME }}'}
      save={(text) => editor.setArgument(place, { hidden: undefined, pin: text })}
    />
  {:else if use === 'Offer'}
    <EditedText
      label="Description of {name}"
      labelHidden
      multiline
      value={edit?.description ?? description}
      original={description}
      placeholder="No description"
      save={(text) => editor.setArgument(place, { description: text })}
    />
  {/if}
</li>

<style>
  li {
    padding: 10px 0;
    border-top: 1px solid var(--line);
  }
</style>
