<!-- @component A choice among a few short options, all in view. -->
<script lang="ts" generics="T extends string">
  let { label, options, value = $bindable() }: { label: string; options: readonly T[]; value: T } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    <label><input type="radio" {name} value={option} bind:group={value} />{option}</label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    padding: 2px;
    border-radius: 7px;
    background: var(--hover);
  }
  label {
    position: relative;
    flex: auto;
    padding: 2px 9px;
    border-radius: 5px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 500;
    text-align: center;
    white-space: nowrap;

    &:has(:checked) {
      background: var(--raised);
      box-shadow: 0 0 0 1px var(--line-strong);
      color: var(--text);
    }
    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }
</style>
