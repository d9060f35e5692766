<!-- @component Wins, draws and losses, a row each, with a bar of their shares. -->
<script lang="ts" module>
  import type { Tally } from '../../shared/table/tally'
  import type { Portrait } from '../ui/Avatar.svelte'

  export interface Row {
    name: string
    level?: string
    face?: Portrait
    tally: Tally
  }
</script>

<script lang="ts">
  import { OUTCOMES } from '../../shared/table/tally'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import Avatar from '../ui/Avatar.svelte'
  import { scoreOf } from './figures'

  const { heading, rows }: { heading: string; rows: Row[] } = $props()
</script>

<table class="figures">
  <thead>
    <tr>
      <th>{heading}</th>
      {#each OUTCOMES as outcome (outcome)}<th>
          <span class={outcome}>{t.stats.outcomes[outcome]}</span>
        </th>{/each}
      <th>{t.stats.score}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, level, face, tally }, index (index)}
      <tr>
        <th scope="row">
          <div class="who">
            {#if face}<Avatar {face} size={2.2} />{/if}
            <div>
              <p class="clipped" title={name}>{name} <span class="quiet small">{level}</span></p>
              <div class="shares">
                {#each OUTCOMES.filter((outcome) => tally[outcome] > 0) as outcome (outcome)}
                  <span class={outcome} style:flex-grow={tally[outcome]}></span>
                {/each}
              </div>
            </div>
          </div>
        </th>
        {#each OUTCOMES as outcome (outcome)}<td>{number(tally[outcome])}</td>{/each}
        <td><b>{scoreOf(tally)}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th[scope] {
    width: 100%;
    max-width: 0;
  }

  td {
    white-space: nowrap;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.6rem;

    > div {
      flex: 1;
      min-width: 0;
    }
  }

  .shares {
    display: flex;
    gap: 0.12rem;
    height: 0.32rem;
    margin: 0.15rem 0 0.25rem;

    span {
      border-radius: 1rem;
      background: currentColor;
    }
  }

  b {
    font-weight: 600;
  }
</style>
