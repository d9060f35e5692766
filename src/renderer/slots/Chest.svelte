<!-- @component The Chest of Gold. It rattles only when it is going to open. -->
<script lang="ts">
  import { t } from '../locales'
  import { CHEST, toTranslate } from './layout'
  import type { ReelsScene } from './scene.svelte'

  const { state }: { state: ReelsScene['chest'] } = $props()
</script>

<figure class={state} style:translate={toTranslate(CHEST)}>
  <div class="glow"></div>
  <div class="box" aria-hidden="true">
    <svg viewBox="0 0 70 60">
      <path d="M6 30q8-12 18-9q10-10 22-1q12-2 18 10z" fill="#ffe28a" />
      <rect x="4" y="29" width="62" height="29" rx="2" fill="#1b3a8c" />
      <path d="M3 28h64v5h-64zM2 54h66v6h-66zM10 30h7v26h-7zM53 30h7v26h-7z" fill="url(#tone-gold)" />
      <path d="M28 30h14v11l-7 6-7-6z" fill="url(#tone-gold)" />
      <circle cx="35" cy="38" r="3" fill="#b5302f" />
    </svg>
    <div class="lid">
      <svg viewBox="0 0 70 60">
        <path d="M4 28q0-20 16-20h30q16 0 16 20z" fill="#2750b5" stroke="#e9bd5c" stroke-width="2" />
        <path
          d="M3 24h64v4h-64zM10 25q0-14 7-18h6q-6 5-6 18zM60 25q0-14-7-18h-6q6 5 6 18z"
          fill="url(#tone-gold)"
        />
        <circle cx="35" cy="17" r="4" fill="url(#tone-gold)" />
      </svg>
    </div>
  </div>
  <figcaption class="title">{t.slots.chest}</figcaption>
</figure>

<style>
  figure {
    position: absolute;
    top: -3em;
    left: -3.5em;
    width: 7em;
  }

  .box {
    position: relative;
    height: 6em;
  }

  svg,
  .lid {
    position: absolute;
    inset: 0;
  }

  .lid {
    transform-origin: 5% 47%;
    transition: transform var(--move) var(--glide);
  }

  .glow {
    position: absolute;
    inset: -5em -3.5em 0;
    background: radial-gradient(closest-side, #fff3c4, #ffc44d88 45%, #0000);
    opacity: 0;
    transition: opacity var(--move);
  }

  figcaption {
    margin: 0.4em 0.6em 0;
    line-height: 1.1;
    color: var(--gold-light);
    text-align: center;
  }

  .rattling {
    .box {
      animation: rattle calc(var(--pace) * 140ms) 5;
    }

    .glow {
      opacity: 0.4;
    }
  }

  .open {
    .lid {
      transform: translateY(-0.5em) rotate(-48deg);
    }

    .glow {
      opacity: 1;
    }
  }

  @keyframes rattle {
    25% {
      transform: translateY(-0.25em) rotate(-5deg);
    }
    75% {
      transform: translateY(-0.25em) rotate(5deg);
    }
  }
</style>
