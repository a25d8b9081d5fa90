<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  const { label, Icon, onclick }: { label: string; Icon: LucideIcon; onclick: () => unknown } = $props();
</script>

<button type="button" class="quiet icon" aria-label={label} title={label} {onclick}><Icon /></button>
