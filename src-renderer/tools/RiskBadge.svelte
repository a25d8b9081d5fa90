<script lang="ts">
  import { RISK_LOOKS, type Risk } from './risk.ts';

  const { risk }: { risk: Risk } = $props();
  const { Icon, tone } = $derived(RISK_LOOKS[risk]);
</script>

<span class="tag" data-tone={tone}><Icon />{risk}</span>
