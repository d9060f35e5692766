<script lang="ts">
  import { GAME_IDS, SCREEN_IDS } from '../app/app-state.svelte'
  import { GAME_UIS } from '../games'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose(): void } = $props()

  type Group = [title: string, rows: [meaning: string, ...keys: string[]][]]

  const COMMAND = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl'

  const groups = $derived.by((): Group[] => {
    const { keyGroups: k } = t.help
    const { space } = t.common
    return [
      [
        k.everywhere,
        [
          [k.places, `${COMMAND} 1–${SCREEN_IDS.length}`],
          [k.zoom, `${COMMAND} +`, `${COMMAND} −`, `${COMMAND} 0`],
          [k.focus, 'Tab'],
          [k.skip, k.anyKey],
          [k.close, 'Esc'],
          [k.list, 'F1'],
          [k.rematch, 'R'],
        ],
      ],
      ...GAME_IDS.map((game): Group => [t.system.screens[game], GAME_UIS[game].keys()]),
      [
        t.system.screens.puzzles,
        [
          [t.puzzles.keys.next, 'N'],
          [t.puzzles.keys.again, 'R'],
        ],
      ],
      [
        t.system.screens.slots,
        [
          [k.spin, space],
          [k.bet, '↑', '↓'],
          [k.turbo, 'T'],
          [k.autoplay, 'A', 'Esc'],
        ],
      ],
      [
        t.system.screens.arena,
        [
          [k.trial, `${COMMAND} Enter`],
          [k.leaveEditor, 'Esc', 'Tab'],
        ],
      ],
      [
        t.system.screens.lab,
        [
          [t.lab.undo, `${COMMAND} Z`],
          [t.lab.redo, `${COMMAND} Shift Z`],
        ],
      ],
      [
        k.watching,
        [
          [k.pause, space],
          [k.step, '←', '→'],
        ],
      ],
    ]
  })
</script>

<Dialog title={t.help.keys} width={54} {onclose}>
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
