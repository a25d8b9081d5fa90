<!-- @component Answers "what could this destroy?" in a sentence. -->
<script lang="ts">
  import { RISK_LOOKS, type Risk } from '../tools/risk.ts';
  import { number } from '../ui/text.ts';
  import type { Area } from './areas.ts';

  const NAMED = 3;
  const WORST_FIRST: [Risk, before: string, after: string][] = [
    ['deletes', 'could delete', ''],
    ['undeclared', 'could do anything to', ': the risk is undeclared'],
    ['changes', 'could change', ', and can delete nothing'],
    ['reads', 'can only read', ''],
  ];

  const { subject, resources }: { subject: string; resources: Area[] } = $props();
  const worst = $derived(WORST_FIRST.find(([risk]) => resources.some((area) => area[risk] > 0)));
</script>

{#if worst}
  {const [risk, before, after] = $derived(worst)}
  {const { Icon, tone } = $derived(RISK_LOOKS[risk])}
  {const names = $derived(resources.filter((area) => area[risk] > 0).map(({ name }) => name))}
  {const rest = $derived(names.length > NAMED ? ` and ${number(names.length - NAMED)} more` : '')}
  <p data-tone={tone}>
    <Icon /><span>{subject} {before} <strong>{names.slice(0, NAMED).join(', ')}</strong>{rest}{after}.</span>
  </p>
{:else}
  <p data-tone="plain">{subject} can do nothing yet.</p>
{/if}

<style>
  p {
    display: flex;
    gap: 8px;
    padding: 9px 10px;
    border-radius: var(--radius);
    background: var(--wash);

    > :global(svg) {
      margin-top: 2px;
      color: var(--tone);
    }
  }
</style>
