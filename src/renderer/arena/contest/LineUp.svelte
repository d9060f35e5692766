<!-- @component The form that starts a contest: its bots, the number of games and the seed. -->
<script lang="ts">
  import { sameBot, type AddedEntry, type BotRef } from '../../../shared/arena/contests'
  import { ARENA_LIMITS } from '../../../shared/arena/types'
  import { readWholeNumber } from '../../../shared/platform/read-number'
  import { appState } from '../../app/app-state.svelte'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Avatar from '../../ui/Avatar.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf } from '../contest-text'

  const { game, botList, contest } = arena
  const KINDS = ['entry', 'own', 'sample', 'builtIn'] as const

  const offered: (BotRef & Partial<AddedEntry>)[] = $derived([
    ...contest.entries,
    ...botList.names.map((id) => ({ kind: 'own' as const, id })),
    ...botList.samples.map((sample) => sample.botRef),
    ...contest.levels.map((id) => ({ kind: 'builtIn' as const, id })),
  ])
  const chosen = $derived(
    contest.chosen ?? [
      botList.open?.botRef ?? offered[0],
      { kind: 'builtIn' as const, id: contest.opponent },
    ],
  )
  const isChosen = (botRef: BotRef): boolean => chosen.some((other) => sameBot(other, botRef))
  const botRefs = $derived(offered.filter(isChosen).map(({ kind, id }) => ({ kind, id })))
  const botCount = $derived(offered.filter((bot) => isChosen(bot) && bot.isBot !== false).length)
  const games = $derived(readWholeNumber(contest.gamesText, 1, ARENA_LIMITS.games))
  const seed = $derived(readWholeNumber(contest.seedText, 0, Number.MAX_SAFE_INTEGER))
  /** Empty fields ask for the usual length and a fresh seed. */
  const isBadGames = $derived(games === null && contest.gamesText.trim() !== '')
  const isBadSeed = $derived(seed === null && contest.seedText.trim() !== '')

  const problem = $derived.by(() => {
    if (botCount < 2) return t.arena.tooFew
    if (botCount > ARENA_LIMITS.contestants) return t.arena.tooMany(ARENA_LIMITS.contestants)
    if (isBadGames) return t.arena.badGames(ARENA_LIMITS.games)
    return isBadSeed ? t.arena.badSeed : null
  })

  function choose(some: BotRef[], wanted: boolean): void {
    contest.chosen = offered.filter((botRef) => (some.includes(botRef) ? wanted : isChosen(botRef)))
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await contest.refreshEntries()
    if (!problem) void arena.play({ game, botRefs, games, seed, trial: false })
  }
</script>

<svelte:window onfocus={() => contest.refreshEntries()} />

<form aria-label={t.arena.lineUp} onsubmit={start}>
  <h2>{t.arena.lineUp}</h2>
  <div class="add">
    <button type="button" class="button ghost slim" onclick={() => arena.addEntries('folder')}>
      {t.arena.addFolder}
    </button>
    <button type="button" class="button ghost slim" onclick={() => arena.addEntries('files')}>
      {t.arena.addFiles}
    </button>
  </div>
  <div class="groups">
    {#each KINDS as kind (kind)}
      {const group = $derived(offered.filter((botRef) => botRef.kind === kind))}
      {const all = $derived(group.every(isChosen))}
      {#if group.length > 0}
        <div role="group" aria-label={t.arena.kinds[kind]}>
          <header>
            <h3 class="caption">{t.arena.kinds[kind]}</h3>
            {#if kind === 'entry'}
              <button type="button" class="quiet small" onclick={() => contest.clearEntries()}>
                {t.arena.clearEntries}
              </button>
            {/if}
            <button type="button" class="quiet small" onclick={() => choose(group, !all)}>
              {all ? t.arena.none : t.arena.all}
            </button>
          </header>
          {#each group as botRef (botRef.id)}
            {const { name, face } = $derived(
              botLabelOf(game, {
                name: botRef.name ?? botRef.id,
                builtIn: kind === 'builtIn' ? botRef.id : null,
              }),
            )}
            <label class="bot" title={botRef.path ?? name}>
              <input
                type="checkbox"
                checked={isChosen(botRef)}
                onchange={({ currentTarget }) => choose([botRef], currentTarget.checked)}
              />
              <Avatar {face} size={1.7} />
              <span class="clipped"><Shortened text={name} /></span>
            </label>
          {/each}
        </div>
      {/if}
    {/each}
  </div>

  <div class="fields">
    <label>
      <span class="quiet small">{t.arena.gamesEach}</span>
      <input
        type="text"
        inputmode="numeric"
        placeholder={botRefs.length > 2 ? t.arena.untilDecided : number(appState.games[game].arenaGames)}
        aria-invalid={isBadGames}
        bind:value={contest.gamesText}
      />
    </label>
    <label>
      <span class="quiet small">{t.arena.seed}</span>
      <input
        type="text"
        inputmode="numeric"
        placeholder={t.arena.anySeed}
        aria-invalid={isBadSeed}
        bind:value={contest.seedText}
      />
    </label>
  </div>
  <p class={['small', problem ? 'problem' : 'quiet']} role="status">
    {problem ?? t.arena.botsAndMatches(botCount, (botCount * (botCount - 1)) / 2)}
  </p>
  <button class="button primary" aria-disabled={problem !== null || arena.running !== null}>
    {botRefs.length > 2 ? t.arena.start.tournament : t.arena.start.match}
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
    gap: 0.7rem;

    h3 {
      flex: 1;
    }

    button {
      text-decoration: underline;
      white-space: nowrap;

      &:hover {
        color: var(--gold-light);
      }
    }
  }

  .bot {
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

  .add,
  .fields {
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
