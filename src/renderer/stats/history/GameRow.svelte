<!-- @component The cells of one game in the history. -->
<script lang="ts">
  import { ONE_WIN } from '../../../shared/stats/categories'
  import type { HistoryEntry } from '../../../shared/stats/types'
  import { other } from '../../../shared/table/seats'
  import { outcomeFor } from '../../../shared/table/tally'
  import { iconOf } from '../../app/icons'
  import { gameMessages, t } from '../../locales'
  import { dateAndTime, percent } from '../../locales/format'
  import Avatar from '../../ui/Avatar.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { firstClickOnly } from '../../ui/keys'
  import { NO_VALUE, signed } from '../figures'
  import { opponentLabel } from '../opponents'
  import Star from './Star.svelte'

  const { entry, onopen, onstar }: { entry: HistoryEntry; onopen(): void; onstar(): void } = $props()

  const { game, seat, result, conceded, headStart, review, starred } = $derived(entry)
  const opponent = $derived(opponentLabel(game, entry.seats[other(seat)]))
  const outcome = $derived(outcomeFor(seat, result.winner))
  const when = $derived(dateAndTime(entry.finishedAt))
  const tags = $derived(
    [
      conceded &&
        t.statsHistory.endings[
          conceded.reason === 'fault' ? 'fault' : conceded.seat === seat ? 'you' : 'they'
        ],
      entry.coached && t.statsHistory.coached,
      headStart && t.hotseat.headStartTag(headStart.seat === seat ? headStart.points : -headStart.points),
    ].filter(Boolean),
  )
</script>

<div role="gridcell">
  <button
    class="star"
    tabindex="-1"
    aria-label={starred ? t.statsHistory.unstar : t.statsHistory.star}
    onclick={firstClickOnly(onstar)}
  >
    <Star filled={starred} />
  </button>
</div>
<div role="gridcell" class="quiet clipped">{when}</div>
<div role="gridcell" class="game" title={t.system.screens[game]}>
  <Icon of={iconOf(game)} /> <span class="name">{t.system.screens[game]}</span>
</div>
<div role="gridcell" class="clipped" title="{opponent.name} · {opponent.level}">
  <Avatar face={opponent.face} size={1.8} />
  {opponent.name} <span class="quiet small">{opponent.level}</span>
</div>
<div role="gridcell" class="result clipped" title={tags.join(', ')}>
  <b class={outcome}>{t.stats.outcome[outcome]}</b>
  {#each tags as tag (tag)}<span class="tag small">{tag}</span>{/each}
</div>
<div role="gridcell" class="points">{result.points[seat]} : {result.points[other(seat)]}</div>
<div role="gridcell" class="accuracy">
  {review && review.accuracy !== null ? percent(review.accuracy / 100) : NO_VALUE}
</div>
<div role="gridcell" class="luck">{review ? signed(review.luck / ONE_WIN, 2) : NO_VALUE}</div>
<div role="gridcell" class="open">
  <button
    class="button ghost small"
    tabindex="-1"
    aria-label={t.statsHistory.openGame(gameMessages(game).stats.open, opponent.name, when)}
    onclick={firstClickOnly(onopen)}
  >
    {gameMessages(game).stats.open}
  </button>
</div>

<style>
  .star {
    display: grid;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;

    &:hover {
      background: var(--line);
    }
  }

  .open {
    padding-left: 0.5em;

    .button {
      width: 100%;
      min-height: 2.1em;
      padding-inline: 0;
    }
  }

  b {
    font-weight: 600;
  }

  .tag {
    margin-left: 0.3em;
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--line);
  }

  @container page (width < 72rem) {
    .name {
      opacity: 0;
      position: absolute;
    }

    /* The tags go under the result. */
    .result {
      line-height: 1.2;
    }

    b {
      display: block;
    }

    .tag {
      margin: 0;
      padding: 0;
      background: none;
      color: var(--quiet);

      & + &::before {
        content: ', ';
      }
    }
  }
</style>
