<script lang="ts">
  import type { ReviewedRound } from '../../../shared/duel/analysis'
  import type { Pair } from '../../../shared/table/seats'
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import Shortened from '../../ui/Shortened.svelte'
  import CardChip from '../coach/CardChip.svelte'
  import ChancesChange from './ChancesChange.svelte'
  import { formatChances, GRADES } from './format'
  import { describeRound } from './story-text'

  interface Props {
    title: string
    round: ReviewedRound
    /** The reviewed player's name comes first. */
    names: Pair<string>
    /** The reviewed player, as `whoIs` gives them. */
    who: string | null
  }

  const { title, round, names, who }: Props = $props()
  const { before, after, yours, theirs } = $derived(round)
  const comment = $derived(describeRound(round, who))

  $effect(() =>
    announce(
      t.duelReview.spokenRound(title, t.duelReview.grades[yours.grade], formatChances(after), comment),
    ),
  )
</script>

<ChancesChange {title} {who} start={before} end={after} yourCost={yours.cost} theirCost={theirs.cost}>
  <ul>
    {#each [yours, theirs] as { card, grade }, player (player)}
      <li>
        <CardChip {card} />
        <span class="name clipped"><Shortened text={names[player]} /></span>
        <span class="small" style:color={GRADES[grade].colour}>{t.duelReview.grades[grade]}</span>
      </li>
    {/each}
  </ul>
  <p class="comment">{comment}</p>
</ChancesChange>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    white-space: nowrap;
  }

  .name {
    flex: 1;
  }

  .comment {
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
</style>
