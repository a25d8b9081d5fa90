<script lang="ts" module>
  import { mount } from 'svelte';
  import { RISK_LOOKS, type Risk } from './risk.ts';

  /** Each icon is drawn once and then copied: as a component, it costs more than all the rest of a row. */
  const ICONS = Object.fromEntries(
    Object.entries(RISK_LOOKS).map(([risk, { Icon }]) => {
      const target = document.createElement('span');
      mount(Icon, { target });
      return [risk, target.firstElementChild!];
    }),
  );
</script>

<script lang="ts">
  const { risk }: { risk: Risk } = $props();
</script>

<span
  class="tag"
  data-tone={RISK_LOOKS[risk].tone}
  {@attach (tag) => tag.replaceChildren(ICONS[risk]!.cloneNode(true), risk)}
></span>
