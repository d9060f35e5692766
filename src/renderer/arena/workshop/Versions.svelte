<!-- @component The texts that a bot has had, with their scores against the chosen opponent. -->
<script lang="ts">
  import { isForfeit } from '../../../shared/arena/types'
  import {
    outcomeAgainst,
    scoreChange,
    versionName,
    type ListedVersion,
  } from '../../../shared/arena/versions'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { dateAndTime } from '../../locales/format'
  import { latest } from '../../ui/latest.svelte'
  import { arena } from '../arena.svelte'
  import EdgeGauge from '../EdgeGauge.svelte'
  import { rejectionText } from '../fault-text'
  import { edgeText, intervalText, signOf, toneOf } from '../verdict-text'
  import type { BotDocument } from './document.svelte'
  import { playTrial } from './trial'
  import VersionDialog from './VersionDialog.svelte'
  import { opponentName } from './version-text'

  const CHANGES = {
    better: { tone: 'good', sign: '▲' },
    worse: { tone: 'bad', sign: '▼' },
    unclear: { tone: 'even', sign: '≈' },
  }

  const { document }: { document: BotDocument } = $props()
  const { game, contest, botList } = arena
  const words = $derived(t.workshop.versions)
  let restores = $state(0)
  let openNumber = $state<number | null>(null)

  const listed = latest(() => {
    void [contest.trial, restores]
    return call('arena:versions', { game, name: document.name })
  })
  const versions = $derived(listed.current ?? [])
  const count = $derived(versions.length)
  const open = $derived(versions.find(({ number }) => number === openNumber))
  const level = $derived(opponentName(game, contest.opponent))
  const maxEdge = $derived(
    Math.max(
      Number.EPSILON,
      ...versions.flatMap((version) => {
        const outcome = outcomeAgainst(version, contest.opponent)
        return outcome && !isForfeit(outcome) ? [-outcome.edge.low, outcome.edge.high] : []
      }),
    ),
  )

  /** It runs again for each new version, which is at the top. */
  function showNewest(rows: HTMLElement): void {
    if (count > 0) rows.scrollTop = 0
  }

  async function playAgainst({ botRef, number }: ListedVersion): Promise<void> {
    if (arena.running) return
    await playTrial(document, botRef)
    const rejected = contest.rejected.find(({ name }) => name === versionName(number))
    if (rejected) toast(words.doesNotLoad(rejected.name, rejectionText(rejected)))
  }

  async function bringBack({ source, number }: ListedVersion): Promise<void> {
    // Undo lasts only until the app closes, so the text that is replaced becomes a version too.
    await call('arena:keepVersion', { game, name: document.name, source: document.text })
    document.edit(source)
    botList.requestedLine = 1
    restores++
    toast(words.broughtBack(versionName(number)))
  }
</script>

{#snippet score(version: ListedVersion)}
  {const outcome = $derived(outcomeAgainst(version, contest.opponent))}
  {const change = $derived(scoreChange(versions, version, contest.opponent))}
  {const headToHead = $derived(version.scores.findLast(({ opponent }) => typeof opponent === 'number'))}
  {#if outcome && !isForfeit(outcome)}
    {const interval = $derived(t.arena.intervalValue(intervalText(outcome.edge)))}
    <td class={['gauge', toneOf(outcome)]} title={interval}>
      <EdgeGauge edge={outcome.edge} {maxEdge} /><span class="spoken">{interval}</span>
    </td>
    <td class="edge">{edgeText(outcome.edge.value, outcome.edge)}</td>
  {:else}
    <td colspan="2" class={['no-edge clipped', outcome ? 'problem' : 'quiet']}>
      {outcome ? words.forfeited : words.notTried(level)}
    </td>
  {/if}
  {#if change}
    {const { tone, sign } = $derived(CHANGES[change.kind])}
    <td class={['change', tone]} title={words.changeNotes[change.kind]}>
      <span aria-hidden="true">{sign}</span>
      {words.changes[change.kind](versionName(change.since))}
    </td>
  {:else if headToHead}
    {const tone = $derived(toneOf(headToHead.outcome))}
    <td class={['change', tone]}>
      <span aria-hidden="true">{signOf(headToHead.outcome)}</span>
      {words.headToHead[tone](opponentName(game, headToHead.opponent))}
    </td>
  {:else}
    <td></td>
  {/if}
{/snippet}

<section aria-label={words.title}>
  <header>
    <h2>{words.title}</h2>
    {#if versions.some(({ saved }) => !saved)}
      <p class="problem small" role="alert">{words.notSaved}</p>
    {:else if listed.current}
      <p class="quiet small">{count > 0 ? words.edgeOver(level) : words.none}</p>
    {/if}
  </header>
  {#if count > 0}
    <div class="rows" {@attach showNewest}>
      <table class="small" aria-label={words.edgeOver(level)}>
        <tbody>
          {#each versions as version (version.number)}
            {const name = $derived(versionName(version.number))}
            {const isInEditor = $derived(version.source === document.text)}
            <tr aria-current={isInEditor}>
              <th scope="row">
                <button
                  class="link"
                  title={dateAndTime(version.date)}
                  aria-label={words.read(name)}
                  onclick={() => (openNumber = version.number)}
                >
                  {name}
                </button>
              </th>
              {@render score(version)}
              <td class="action">
                {#if isInEditor}
                  <span class="quiet">{words.inEditor}</span>
                {:else}
                  <button
                    class="button ghost"
                    aria-disabled={arena.running !== null}
                    onclick={() => playAgainst(version)}
                  >
                    {words.playAgainst(name)}
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

{#if open}
  <VersionDialog
    {game}
    version={open}
    isInEditor={open.source === document.text}
    onplay={playAgainst}
    onbringback={bringBack}
    onclose={() => (openNumber = null)}
  />
{/if}

<style>
  section {
    padding: 0.55rem 0.5rem;
    border-radius: var(--radius);
    background: var(--panel);
  }

  header {
    display: flex;
    align-items: baseline;
    gap: 0.7rem;
    padding-inline: 0.5rem;
  }

  .rows {
    position: relative;
    max-height: 7.4rem;
    margin-top: 0.3rem;
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }

  tr {
    height: 2.1rem;
  }

  tr[aria-current='true'] {
    background: var(--raised);

    th {
      border-radius: 0.5rem 0 0 0.5rem;
      box-shadow: inset 0.16rem 0 var(--gold);
    }
  }

  th,
  td {
    padding: 0 0.5rem;
  }

  th {
    padding: 0;
  }

  button {
    outline-offset: -0.14rem;
  }

  .link {
    padding: 0.3rem 0.6rem;
    font-weight: 600;
  }

  .gauge,
  .no-edge {
    width: 100%;
    max-width: 0;
  }

  .edge {
    font-weight: 600;
    text-align: right;
  }

  .change {
    color: var(--tone);
  }

  .action {
    border-radius: 0 0.5rem 0.5rem 0;
    text-align: center;

    .button {
      width: 100%;
      min-height: 1.75rem;
      padding-block: 0;
      padding-inline: 0.8em;
    }
  }
</style>
