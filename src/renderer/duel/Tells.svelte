<!-- @component What Expert has learnt of the active player. The parent supplies the title and background. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import Sword from '~icons/game-icons/broadsword'
  import Eye from '~icons/game-icons/eye-of-horus'
  import Shield from '~icons/game-icons/round-shield'
  import { ROLES, type Tells } from '../../shared/duel/analysis'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import Confirm from '../ui/Confirm.svelte'
  import Icon from '../ui/Icon.svelte'
  import Meter from '../ui/Meter.svelte'

  const ROLE_ICONS = { attack: Sword, defence: Shield }

  /** Undefined until it has been read. */
  let tells = $state.raw<Tells | null>()
  let confirming = $state(false)

  async function forget(): Promise<void> {
    await call('duel:forget')
    tells = null
  }

  onMount(async () => {
    tells = await call('duel:tells')
  })
</script>

{#if tells}
  <div class="tells">
    <p class="quiet">{t.duelTells.learntFrom(tells.duels)}</p>
    <ul>
      {#each tells.strongest as tell (tell)}
        <li>
          <Icon of={Eye} size={1.9} />
          <p><b>{t.duelTells.habit(tell)}</b><span class="quiet small">{t.duelTells.evidence(tell)}</span></p>
        </li>
      {:else}
        <li><Icon of={Eye} size={1.9} />{t.duelTells.noHabit}</li>
      {/each}
    </ul>
    <div class="roles">
      {#each ROLES as role (role)}
        {const { choices, parts } = $derived(tells.roles[role])}
        <div class="role" role="group" aria-label={t.duelTells.roles[role]}>
          <p class="row">
            <Icon of={ROLE_ICONS[role]} tone={role} />
            <b>{t.duelTells.roles[role]}</b>
            <span class="quiet small">{t.duelTells.choices(choices)}</span>
          </p>
          {#each parts.toReversed() as { part, share, even } (part)}
            <span class="small">{t.duelTells.parts[part]}</span>
            <Meter {share} colour="var(--{role})" notch={even} />
            <span class="small share">{percent(share)}</span>
          {/each}
        </div>
      {/each}
    </div>
    <footer>
      <p class="quiet small">{t.duelTells.legend}</p>
      <button class="button ghost" onclick={() => (confirming = true)}>{t.duelTells.forget}</button>
    </footer>
  </div>
{:else if tells === null}
  <div class="empty">
    <Icon of={Eye} size={3.6} />
    <b>{t.duelTells.nothing}</b>
    <p class="quiet small">{t.duelTells.howItLearns}</p>
  </div>
{/if}

{#if confirming}
  <Confirm
    title={t.duelTells.forgetTitle}
    action={t.duelTells.forget}
    onconfirm={forget}
    onclose={() => (confirming = false)}
  >
    <p>{t.duelTells.forgetWarning}</p>
  </Confirm>
{/if}

<style>
  .tells {
    display: grid;
    gap: 0.9rem;
  }

  ul {
    display: grid;
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.45rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--raised);

    p {
      display: grid;
    }
  }

  b {
    font-weight: 600;
  }

  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.9rem 2rem;
  }

  .role {
    display: grid;
    grid-template-columns: auto 1fr 3rem;
    align-items: center;
    gap: 0.3rem 0.6rem;

    p {
      grid-column: 1 / -1;
    }
  }

  .share {
    text-align: right;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 1rem;

    p {
      flex: 1 14rem;
    }
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    max-width: 26rem;
    margin: auto;
    padding-block: 0.8rem;
    text-align: center;
  }
</style>
