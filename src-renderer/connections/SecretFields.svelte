<script lang="ts">
  import { ask, type Failure } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { ConnectionForm } from './form.svelte.ts';

  const { form, failure }: { form: ConnectionForm; failure: Failure | undefined } = $props();
  const keychainProblem = new Query(() => ask('library.keychainProblem'));
  const isBasic = $derived(
    form.auth === 'basic' || (form.auth === 'document' && form.hints.auth[0]?.startsWith('basic')),
  );
  const shape = $derived.by(() => {
    if (form.auth === 'oauth') return 'The client secret, if the client has one. Enter it again after a change above. ';
    return isBasic ? 'It has the form user:password. ' : '';
  });
</script>

<div class="secret">
  <div class="choices row small" role="radiogroup" aria-label="Where the secret is kept">
    <label class="row">
      <input type="radio" name="keptIn" value="keychain" bind:group={form.keptIn} />Keychain
    </label>
    <label class="row">
      <input type="radio" name="keptIn" value="environment" bind:group={form.keptIn} />Environment reference
    </label>
  </div>
  {#if form.keptIn === 'environment'}
    <Field
      label="Environment variable"
      field="secret"
      {failure}
      bind:value={form.variable}
      placeholder="API_TOKEN"
      hint="{shape}Only its name is stored. Set it where Toolrack is started."
    />
  {:else}
    <Field
      label="Secret"
      type="password"
      field="secret"
      {failure}
      bind:value={form.secret}
      placeholder={form.keepsSecret
        ? 'Stored. Leave this empty to keep it.'
        : form.auth === 'oauth'
          ? ''
          : 'The API’s key or token'}
      hint="{shape}It goes into the OS keychain, and is never shown to an agent or here again."
    />
    {#if keychainProblem.value}
      <Notice kind="warning">
        <div class="offer stack">
          <p>{keychainProblem.value}</p>
          <button type="button" onclick={() => (form.keptIn = 'environment')}>Use an environment reference</button>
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
