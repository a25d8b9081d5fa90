<script lang="ts">
  import { ask } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Copyable from '../ui/Copyable.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { plural } from '../ui/text.ts';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, index }: { unsaved: UnsavedImport; index: number } = $props();
  const listed = new Query(() => ask('import.listed', { index, choice: { ...unsaved.choice(), selected: [] } }));
</script>

<Loaded query={listed} what="tool">
  <div class="stack">
    <p class="small muted">
      This is what an agent is sent. It costs <strong>{plural(listed.value!.tokens, 'token')}</strong>. In a very long
      list, the agent gets a shorter form and asks for this one.
    </p>
    <Copyable text={listed.value!.json} what="tool as listed" />
  </div>
</Loaded>
