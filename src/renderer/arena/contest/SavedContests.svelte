<!-- @component An invitation to play, and the contests that have been saved, here or on the command line. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import Trophy from '~icons/game-icons/laurels-trophy'
  import { isFinished, type ContestHeading } from '../../../shared/arena/contests'
  import { t } from '../../locales'
  import { dateAndTime } from '../../locales/format'
  import Confirm from '../../ui/Confirm.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { catchesFocus } from '../../ui/keys'
  import Panel from '../../ui/Panel.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import { botLabelOf, titleOf } from '../contest-text'
  import Banner from './Banner.svelte'
  import Pager from './Pager.svelte'

  const PAGE = 20

  const { contest } = arena
  const saved = $derived(contest.saved ?? [])
  let page = $state(0)
  let toDelete = $state.raw<ContestHeading | null>(null)

  onMount(() => void contest.list())

  /** The button that led here has gone, and so has one that deletes a contest. */
  function keepFocus(list: HTMLElement): () => void {
    if (document.activeElement === document.body) list.focus()
    return catchesFocus(list)
  }

  function namesOf({ game, bots }: ContestHeading): string {
    return bots.map((bot) => botLabelOf(game, bot).name).join(', ')
  }

  async function remove(id: string): Promise<void> {
    await contest.remove(id)
    if (page * PAGE >= saved.length) page = Math.max(0, page - 1)
  }
</script>

<svelte:window onfocus={() => contest.list()} />

{#if contest.saved}
  <div class={saved.length > 0 ? 'scroller' : 'empty'} tabindex="-1" {@attach keepFocus}>
    <Banner title={t.arena.emptyTitle}>
      {#if saved.length === 0}<span><Icon of={Trophy} size={6} /></span>{/if}
      {#each t.arena.emptyNotes.slice(0, saved.length > 0 ? -1 : undefined) as note (note)}<p class="note">
          {note}
        </p>{/each}
    </Banner>
    {#if saved.length > 0}
      <Panel title={t.arena.saved}>
        {#snippet extra()}<Pager bind:page size={PAGE} total={saved.length} />{/snippet}
        <ul>
          {#each saved.slice(page * PAGE, (page + 1) * PAGE) as heading (heading.id)}
            {const [title, date] = $derived([titleOf(heading), dateAndTime(heading.date)])}
            <li>
              <button class="open" onclick={() => contest.open(heading.id)}>
                <span class="clipped"><Shortened text={title} /></span>
                <span class="quiet small clipped">
                  {date}{heading.kind === 'match' ? '' : ` · ${namesOf(heading)}`}
                </span>
              </button>
              {#if heading.isRunning}
                <span class="quiet small">{t.arena.stillRunning}</span>
              {:else if !isFinished(heading)}
                <span class="quiet small">
                  {t.arena.stoppedAfter(heading.finishedMatches, heading.totalMatches)}
                </span>
                <button class="button slim" onclick={() => arena.resume(heading)}>{t.arena.resume}</button>
              {/if}
              <button
                class="button ghost slim"
                aria-label={t.arena.deleteContest(title, date)}
                onclick={() => (toDelete = heading)}
              >
                {t.arena.delete}
              </button>
            </li>
          {/each}
        </ul>
      </Panel>
    {/if}
  </div>
{/if}

{#if toDelete}
  {const { id, date } = $derived(toDelete)}
  <Confirm
    title={t.arena.deleteTitle}
    action={t.arena.delete}
    onconfirm={() => remove(id)}
    onclose={() => (toDelete = null)}
  >
    <p>{titleOf(toDelete)}, {dateAndTime(date)}</p>
    <p class="quiet">{t.arena.deleteNote}</p>
  </Confirm>
{/if}

<style>
  div {
    outline: none;
  }

  .empty {
    display: grid;
    flex: 1;

    p {
      max-width: 30rem;
    }
  }

  .note {
    margin-inline: auto;
    color: var(--on-felt);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.3rem;
    border-top: var(--hair) solid var(--raised);
  }

  .open {
    display: grid;
    flex: 1;
    min-width: 0;
    text-align: start;

    &:hover {
      color: var(--gold-light);
    }
  }
</style>
