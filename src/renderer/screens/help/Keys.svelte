<script lang="ts">
  import { PLACE_NAMES, PLACES } from '../../../shared/places'
  import { t as common } from '../../i18n/common'
  import { t } from '../../i18n/help'
  import { localised } from '../../i18n/language'
  import Dialog from '../../ui/Dialog.svelte'

  const { onclose }: { onclose(): void } = $props()

  const COMMAND = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl'

  const groups = $derived.by((): [title: string, rows: [meaning: string, ...keys: string[]][]][] => {
    const { keyGroups: k } = t
    const { space } = common
    return [
      [
        k.everywhere,
        [
          [k.places, `${COMMAND} 1–${PLACES.length}`],
          [k.focus, 'Tab'],
          [k.skip, k.anyKey],
          [k.close, 'Esc'],
          [k.list, 'F1'],
          [k.rematch, 'R'],
        ],
      ],
      [
        localised(PLACE_NAMES.slots),
        [
          [k.spin, space],
          [k.bet, '↑', '↓'],
          [k.autoplay, 'A', 'Esc'],
        ],
      ],
      [
        k.watching,
        [
          [k.pause, space],
          [k.step, '←', '→'],
        ],
      ],
      [
        localised(PLACE_NAMES.arena),
        [
          [k.trial, `${COMMAND} Enter`],
          [k.leaveEditor, 'Esc', 'Tab'],
        ],
      ],
      [
        localised(PLACE_NAMES.duel),
        [
          [k.card, '0–9'],
          [k.tenAndEleven, 'T', 'E'],
          [k.browse, '←', '→', 'Enter'],
          [k.handOver, space],
        ],
      ],
      [
        localised(PLACE_NAMES.blackjack),
        [
          [k.hitOrStand, 'H', 'S'],
          [k.peek, 'P'],
          [k.coach, 'C'],
          [k.nextRound, space],
        ],
      ],
    ]
  })
</script>

<Dialog title={t.keys} width={54} {onclose}>
  <div class="groups">
    {#each groups as [title, rows] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as [meaning, ...keys] (meaning)}
            <dt>{meaning}</dt>
            <dd>
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 2;
    column-gap: 2.5rem;
  }

  section {
    padding-bottom: 1rem;
    break-inside: avoid;
  }

  h3 {
    margin-bottom: 0.3rem;
    color: var(--gold);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.3rem 1rem;
  }

  dd {
    display: flex;
    justify-content: end;
    gap: 0.3rem;
  }
</style>
