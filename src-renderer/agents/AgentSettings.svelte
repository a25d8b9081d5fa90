<script lang="ts">
  import { ask, type AgentView, type Input } from '../app/api.ts';
  import { Query, Task } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import CallLimits from '../settings/CallLimits.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';

  type Fields = Omit<Input<'library.configureAgent'>, 'name'>;

  const MODES: Record<Fields['mode'], [label: string, hint: string]> = {
    auto: ['Auto', 'Direct for a few small tools, and search for more.'],
    direct: ['Direct', 'Every tool is listed, and costs tokens on every turn.'],
    search: ['Search', 'The agent looks tools up, so the list stays small however many there are.'],
  };

  const { agent }: { agent: AgentView } = $props();
  const server = new Query(() => (library.track(), ask('library.serverSettings')));
  const task = new Task();
  const { failure } = $derived(task);

  // As text, so that a change elsewhere in the library leaves what is being typed alone.
  const stored = $derived.by(() => {
    const { mode, tokenEnv = '', settings = {} } = agent;
    const { callsInFlight = '', callsPerMinute = '', approvesByElicitation = false, scope = '' } = settings;
    const limits = { callsInFlight: String(callsInFlight), callsPerMinute: String(callsPerMinute) };
    return JSON.stringify({ mode, tokenEnv, settings: { ...limits, approvesByElicitation, scope } } satisfies Fields);
  });
  const form = $derived.by(() => {
    const fields = $state(JSON.parse(stored) as Fields);
    return fields;
  });
  const isChanged = $derived(JSON.stringify(form) !== stored);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      const { name, tokenEnv = '' } = agent;
      await ask('library.configureAgent', { name, ...$state.snapshot(form) });
      // A new token that is still on the page has just ended.
      if (form.tokenEnv.trim() !== tokenEnv) navigation.place = { page: 'agent', name };
      await library.refresh();
    });
  }
</script>

<form class="sheet" aria-label="Settings" {onsubmit}>
  <Select
    label="Mode"
    options={Object.entries(MODES).map(([mode, [label]]) => [mode as Fields['mode'], label])}
    hint={MODES[form.mode][1]}
    bind:value={form.mode}
  />
  <CallLimits
    defaults={{ ...server.value?.defaults, ...server.value?.settings }}
    {failure}
    bind:limits={form.settings}
  />
  <Checkbox
    label="Let its client ask for approvals"
    hint="Only for a client that shows the question to a person. One that answers by itself approves everything."
    bind:checked={form.settings.approvesByElicitation}
  />
  <Field
    label="Token variable"
    field="tokenEnv"
    {failure}
    placeholder="None"
    hint="Its token is then this variable of the server’s environment. A change ends the token that it has now."
    bind:value={form.tokenEnv}
  />
  <Field
    label="OAuth scope"
    field="scope"
    {failure}
    placeholder="None"
    hint="An access token with this scope, from the issuer in the server’s settings, has this agent’s grants."
    bind:value={form.settings.scope}
  />
  <FailureNotice of={failure} />
  <div><button class="primary" disabled={!isChanged || task.busy}>Save</button></div>
</form>
