<!-- @component Who plays, for how long, and on which seed. -->
<script lang="ts">
  import { sameEntrant, type Entrant } from '../../../shared/arena/contests'
  import { ARENA_LIMITS } from '../../../shared/arena/types'
  import { readWholeNumber } from '../../../shared/platform/read-number'
  import { appState } from '../../app/app-state.svelte'
  import { t } from '../../locales'
  import Avatar from '../../ui/Avatar.svelte'
  import { arena } from '../arena.svelte'
  import { figureOf } from '../wording'

  const { game, shelf, ring } = arena
  const KINDS = ['own', 'sample', 'builtIn'] as const

  const offered: Entrant[] = $derived([
    ...shelf.names.map((id) => ({ kind: 'own' as const, id })),
    ...shelf.samples.map((sample) => sample.entrant),
    ...appState.games[game].bots
      .filter((bot) => bot.contestant)
      .map(({ id }) => ({ kind: 'builtIn' as const, id })),
  ])
  const chosen = $derived(
    ring.chosen ?? [shelf.open?.entrant ?? offered[0], { kind: 'builtIn' as const, id: ring.partner }],
  )
  const isChosen = (entrant: Entrant): boolean => chosen.some((other) => sameEntrant(other, entrant))
  const entrants = $derived(offered.filter(isChosen))
  const games = $derived(readWholeNumber(ring.gamesText, 1, ARENA_LIMITS.games))
  const seed = $derived(readWholeNumber(ring.seedText, 0, Number.MAX_SAFE_INTEGER))
  /** An empty field asks for a fresh seed. */
  const isBadSeed = $derived(seed === null && ring.seedText.trim() !== '')

  const problem = $derived.by(() => {
    if (entrants.length < 2) return t.arena.tooFew
    if (entrants.length > ARENA_LIMITS.contestants) return t.arena.tooMany(ARENA_LIMITS.contestants)
    if (games === null) return t.arena.badGames(ARENA_LIMITS.games)
    return isBadSeed ? t.arena.badSeed : null
  })

  function choose(some: Entrant[], wanted: boolean): void {
    ring.chosen = offered.filter((entrant) => (some.includes(entrant) ? wanted : isChosen(entrant)))
  }

  function start(event: SubmitEvent): void {
    event.preventDefault()
    if (!problem && games) void arena.play({ game, entrants, games, seed })
  }
</script>

<form aria-label={t.arena.lineUp} onsubmit={start}>
  <h2>{t.arena.lineUp}</h2>
  <div class="groups">
    {#each KINDS as kind (kind)}
      {const group = $derived(offered.filter((entrant) => entrant.kind === kind))}
      {const all = $derived(group.every(isChosen))}
      {#if group.length > 0}
        <div role="group" aria-label={t.arena.kinds[kind]}>
          <header>
            <h3 class="caption">{t.arena.kinds[kind]}</h3>
            <button type="button" class="quiet small" onclick={() => choose(group, !all)}>
              {all ? t.arena.none : t.arena.all}
            </button>
          </header>
          {#each group as entrant (entrant.id)}
            {const { name, face } = $derived(figureOf(game, entrant))}
            <label class="entrant" title={name}>
              <input
                type="checkbox"
                checked={isChosen(entrant)}
                onchange={({ currentTarget }) => choose([entrant], currentTarget.checked)}
              />
              <Avatar {face} size={1.7} />
              <span class="clipped">{name}</span>
            </label>
          {/each}
        </div>
      {/if}
    {/each}
  </div>

  <div class="terms">
    <label>
      <span class="quiet small">{t.arena.gamesEach}</span>
      <input type="text" inputmode="numeric" aria-invalid={games === null} bind:value={ring.gamesText} />
    </label>
    <label>
      <span class="quiet small">{t.arena.seed}</span>
      <input
        type="text"
        inputmode="numeric"
        placeholder={t.arena.anySeed}
        aria-invalid={isBadSeed}
        bind:value={ring.seedText}
      />
    </label>
  </div>
  <p class={['small', problem ? 'problem' : 'quiet']} role="status">
    {problem ?? t.arena.plan(entrants.length, (entrants.length * (entrants.length - 1)) / 2)}
  </p>
  <button class="button primary" aria-disabled={problem !== null || arena.running !== null}>
    {entrants.length > 2 ? t.arena.start.tournament : t.arena.start.match}
  </button>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.9rem 1rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  .groups {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    min-height: 0;
    margin-inline: -0.4rem;
    padding: 0.3rem 0.4rem;
    overflow-y: auto;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;

    button:hover {
      color: var(--gold-light);
    }
  }

  .entrant {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding-block: 0.2rem;
    color: var(--quiet);
    cursor: pointer;

    &:hover,
    &:has(:checked) {
      color: var(--text);
    }
  }

  .terms {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;

    input {
      width: 100%;
    }
  }

  ::placeholder {
    color: var(--quiet);
  }
</style>
