<script lang="ts">
  import { BANKROLL_RANGE, MAX_SESSION_SPINS, MAX_SESSIONS } from '../../../shared/slots/sessions'
  import { t } from '../../locales'
  import { duration } from '../../locales/format'
  import BetChoice from '../BetChoice.svelte'
  import { validateField, validateSeed } from '../figures'
  import RunField from '../RunField.svelte'
  import RunForm from '../RunForm.svelte'
  import { sampler, type SessionsRun } from './sessions.svelte'

  const { form, run } = $derived(sampler)
  const problems = $derived({
    bankroll: validateField(form.bankroll, BANKROLL_RANGE),
    spins: validateField(form.spins, { least: 1, most: MAX_SESSION_SPINS, step: 1 }),
    sessions: validateField(form.sessions, { least: 1, most: MAX_SESSIONS, step: 1 }),
    seed: validateSeed(form.seed),
  })

  function status({ plan, progress, result, seconds }: SessionsRun): string {
    if (!progress?.sessions) return t.labSimulator.starting
    const { sessions } = progress
    if (result && sessions < plan.sessions) return t.labSessions.stoppedAt(sessions)
    if (result) return t.labSessions.played(sessions, duration(seconds))
    const left = duration(Math.ceil((seconds * (plan.sessions - sessions)) / sessions))
    return `${t.labSessions.progress(sessions, plan.sessions)} · ${t.labSimulator.left(left)}`
  }
</script>

{#snippet field(key: keyof typeof form, label: string)}
  <RunField
    {label}
    width={11}
    kind={key === 'bankroll' ? 'decimal' : 'whole'}
    grouped={key !== 'seed'}
    placeholder={key === 'seed' ? t.labSimulator.anySeed : undefined}
    value={form[key]}
    problem={problems[key]}
    onchange={(entry) => (form[key] = entry)}
  />
{/snippet}

<RunForm
  label={t.lab.tabs.sessions}
  ready={!Object.values(problems).some(Boolean)}
  progress={sampler.progress}
  status={run ? status(run) : t.labSessions.intro}
  seed={run?.result?.seed}
  machine={run?.plan.machine}
  onstart={() => sampler.start()}
  onstop={() => sampler.stop()}
>
  {@render field('bankroll', t.labSessions.bankroll)}
  <label><span class="quiet small">{t.lab.bet}</span><BetChoice /></label>
  {@render field('spins', t.labSessions.spins)}
  {@render field('sessions', t.labSessions.sessions)}
  {@render field('seed', t.labSimulator.seed)}
</RunForm>
