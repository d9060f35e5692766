<!-- @component The four prizes, above the reels. Those that the spin has collected are lit. -->
<script lang="ts">
  import { PRIZES, type Prize } from '../../shared/slots/faces'
  import type { Machine } from '../../shared/slots/machine'
  import { toHundredths } from '../../shared/slots/money'
  import { t } from '../locales'
  import { credits } from '../locales/format'
  import { ART } from './art'

  const { values, collected }: { values: Machine['prizes']; collected: Prize[] } = $props()
</script>

<dl>
  {#each PRIZES as prize (prize)}
    {const [light, full, dark] = ART[prize].colours}
    {const amount = $derived(credits(toHundredths(values[prize])))}
    <div
      class={{ lit: collected.includes(prize) }}
      style:--light={light}
      style:--full={full}
      style:--dark={dark}
    >
      <dt>{t.slots.faces[prize]}</dt>
      <dd class="title" style:font-size="{Math.min(1.45, 10 / amount.length)}em">{amount}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    position: absolute;
    top: -17.8em;
    left: -17.6em;
    display: flex;
    gap: 0.4em;
    width: 35.2em;
  }

  div {
    display: grid;
    place-content: center;
    width: 6.5em;
    height: 3em;
    border: 0.1em solid var(--full);
    border-radius: 0.55em;
    background: linear-gradient(var(--night), var(--dark) 160%);
    text-align: center;
    white-space: nowrap;
    transition: scale var(--move) var(--glide);

    &:nth-child(3) {
      margin-left: auto;
    }
  }

  .lit {
    border-color: white;
    outline: 0.14em solid var(--gold-light);
    background: radial-gradient(var(--dark) 40%, var(--full));
    scale: 1.06;
  }

  dt {
    color: var(--light);
    font-size: 0.75em;
    font-weight: 700;
    letter-spacing: 0.12em;
    line-height: 1.2;
    text-transform: uppercase;
  }

  dd {
    line-height: 1;
  }
</style>
