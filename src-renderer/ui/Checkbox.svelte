<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint: string; checked: boolean } = $props();
  const id = $props.id();
</script>

<div>
  <label class="row"><input type="checkbox" bind:checked aria-describedby={id} />{label}</label>
  <p {id} class="small muted">{hint}</p>
</div>

<style>
  label {
    width: fit-content;
    font-weight: 500;
  }
  p {
    margin-left: 22px;
  }
</style>
