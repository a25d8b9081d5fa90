<!-- @component One secret: typed in for the keychain, or named as an environment variable. -->
<script lang="ts">
  import { ask, type Failure, type Field as FieldName, type SecretView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { isInKeychain, type SecretFields } from './secrets.ts';

  interface Props {
    label?: string;
    fields: SecretFields;
    stored: SecretView | undefined;
    placeholder?: string;
    /** Comes before the hint on where it is kept. */
    note?: string;
    field?: FieldName;
    failure?: Failure;
  }

  let { label = 'Secret', fields = $bindable(), stored, placeholder, note = '', field, failure }: Props = $props();
  const name = $props.id();
  const keychainProblem = new Query(() => ask('library.keychainProblem'));
</script>

<div class="secret">
  <div class="choices row small" role="radiogroup" aria-label="Where the secret is kept">
    <label class="row"><input type="radio" {name} value="keychain" bind:group={fields.keptIn} />Keychain</label>
    <label class="row">
      <input type="radio" {name} value="environment" bind:group={fields.keptIn} />Environment reference
    </label>
  </div>
  {#if fields.keptIn === 'environment'}
    <Field
      label="Environment variable"
      {field}
      {failure}
      bind:value={fields.variable}
      placeholder="API_TOKEN"
      hint="{note} Only its name is stored. Set it where Toolrack is started."
    />
  {:else}
    <Field
      {label}
      type="password"
      {field}
      {failure}
      bind:value={fields.secret}
      placeholder={isInKeychain(stored) ? 'Stored. Leave this empty to keep it.' : placeholder}
      hint="{note} It is never shown again, here or to an agent."
    />
    {#if keychainProblem.value}
      <Notice kind="warning">
        <div class="offer stack">
          <p>{keychainProblem.value}</p>
          <button type="button" onclick={() => (fields.keptIn = 'environment')}>Use an environment reference</button>
        </div>
      </Notice>
    {/if}
  {/if}
</div>

<style>
  .secret {
    position: relative;
    display: grid;
    gap: 8px;
  }
  /* On the line of the field's label. */
  .choices {
    position: absolute;
    top: 1px;
    right: 0;
    gap: 14px;

    label {
      gap: 6px;
    }
  }
  .offer {
    align-items: start;
  }
</style>
