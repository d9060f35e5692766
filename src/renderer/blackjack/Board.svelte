<script lang="ts">
  import { other, SEATS } from '../../shared/table/seats'
  import { t } from '../locales'
  import Nameplate from '../table/Nameplate.svelte'
  import Prompt from '../table/Prompt.svelte'
  import { concessionOf, figuresByName } from '../table/seat-labels'
  import type { BoardProps } from '../table/table-ui'
  import Card from '../ui/cards/Card.svelte'
  import Controls from './Controls.svelte'
  import Hand, { SHOE } from './Hand.svelte'
  import { promptOf, spokenHand } from './prompt'
  import type { BlackjackScene } from './scene.svelte'

  interface Props extends BoardProps<'blackjack', BlackjackScene> {
    /** A puzzle has its own words. */
    promptInstead?: { text: string; hint: string }
  }

  const { scene, labels, ending, controller, promptInstead }: Props = $props()

  const view = $derived(scene.peeked?.view ?? scene.view)

  const prompt = $derived.by(() => {
    if (promptInstead) return promptInstead
    if (!ending) {
      const { turn } = scene.view
      const showsPeekHint = labels.mode === 'hotseat' && turn !== null && !controller?.busy
      return {
        text: promptOf(scene, labels),
        hint: showsPeekHint ? t.blackjack.peekHint(labels.occupants[other(turn)].name) : '',
      }
    }
    const { winner, points, conceded } = ending
    const text =
      winner === null
        ? t.blackjack.roundDrawn
        : t.blackjack.roundWonBy(winner === labels.you ? null : labels.occupants[winner].name)
    return { text, hint: conceded ? concessionOf(labels, conceded) : figuresByName(labels, points) }
  })

  const speech = $derived.by(() => {
    if (scene.event) return prompt.text
    if (!ending && (controller?.busy || controller?.watching)) return ''
    const score =
      controller && ending
        ? [t.blackjack.matchScore(figuresByName(labels, controller.table.series.wins))]
        : []
    // Never the peeked view: both hotseat players hear this.
    const hands = [labels.near, other(labels.near)].map((seat) => spokenHand(scene.view, labels, seat))
    return [prompt.text, ...hands, ...score].join('. ')
  })
</script>

<div class="prompt-frame"></div>
<div class="shoe" style:left="calc(50% + {SHOE.x}em)" style:top="calc(50% + {SHOE.y}em)"></div>
{#each { length: 3 }, depth (depth)}
  <Card pose={{ ...SHOE, x: SHOE.x + 0.2 * (2 - depth), layer: 0 }} />
{/each}

{#each SEATS as seat (seat)}
  {const wins = $derived(controller?.table.series.wins[seat])}
  <Nameplate
    occupantLabel={labels.occupants[seat]}
    near={seat === labels.near}
    status={seat === view.first && !ending ? t.blackjack.movesFirst : ''}
    active={view.turn === seat && !ending}
    score={wins}
    scoreLabel={t.blackjack.roundsWon(wins ?? 0)}
  />
  {#key scene.deals}
    <Hand
      owner={labels.occupants[seat].name}
      cards={view.hands[seat]}
      total={view.totals[seat]}
      stood={view.stood[seat]}
      bust={view.bust === seat}
      won={ending?.winner === seat}
      near={seat === labels.near}
      hiddenFromOpponent={view.turn !== null && labels.mode !== 'watch'}
    />
  {/key}
{/each}

<Prompt {...prompt} y={prompt.hint ? -2.3 : -1.75} width={29} {speech} />

{#if controller && labels.mode !== 'watch' && !controller.table.verdict && !controller.table.botGone}
  <!-- Each hotseat player gets new buttons, so that the focus on one does not pass to the other player. -->
  {#key labels.mode === 'hotseat' && controller.table.turn}
    <Controls {controller} {scene} hotseat={labels.mode === 'hotseat'} />
  {/key}
{/if}

<style>
  .prompt-frame,
  .shoe {
    position: absolute;
    translate: -50% -50%;
  }

  .prompt-frame {
    top: calc(50% - 0.8em);
    left: 50%;
    width: 30em;
    height: 6em;
    border: var(--hair) solid #e9bd5c66;
    border-radius: 3em;
    outline: var(--hair) solid #e9bd5c22;
    outline-offset: 0.3em;
  }

  .shoe {
    width: 8.2em;
    height: 6em;
    margin-left: 0.5em;
    border: 0.1em solid var(--gold-dark);
    border-radius: 0.4em 1em 1em 0.4em;
    background: linear-gradient(90deg, #1c0f08, #4a2c19);
    box-shadow: 0 0.3em 0.8em #0009;
  }
</style>
