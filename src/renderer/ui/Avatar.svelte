<script lang="ts" module>
  import type { Component } from 'svelte'
  import anubis from '~icons/game-icons/anubis'
  import bastet from '~icons/game-icons/bastet'
  import queen from '~icons/game-icons/cleopatra'
  import wadjet from '~icons/game-icons/cobra'
  import hathor from '~icons/game-icons/cow'
  import sobek from '~icons/game-icons/croc-jaws'
  import pharaoh from '~icons/game-icons/egyptian-profile'
  import sphinx from '~icons/game-icons/egyptian-sphinx'
  import heqet from '~icons/game-icons/frog'
  import scarab from '~icons/game-icons/gold-scarab'
  import ra from '~icons/game-icons/heraldic-sun'
  import horus from '~icons/game-icons/horus'
  import thoth from '~icons/game-icons/ibis'
  import sekhmet from '~icons/game-icons/lion'
  import mummy from '~icons/game-icons/mummy-head'
  import khnum from '~icons/game-icons/ram-profile'
  import golem from '~icons/game-icons/robot-golem'
  import khepri from '~icons/game-icons/scarab-beetle'
  import serqet from '~icons/game-icons/scorpion'
  import cobra from '~icons/game-icons/snake'
  import nekhbet from '~icons/game-icons/vulture'
  import type { PortraitId } from '../../shared/players/portraits'

  /** The golem is the portrait of every bot that a user wrote. */
  export type Portrait = PortraitId | 'golem'

  export const PORTRAITS: Record<Portrait, Component> = {
    anubis,
    bastet,
    cobra,
    golem,
    hathor,
    heqet,
    horus,
    khepri,
    khnum,
    mummy,
    nekhbet,
    pharaoh,
    queen,
    ra,
    scarab,
    sekhmet,
    serqet,
    sobek,
    sphinx,
    thoth,
    wadjet,
  }
</script>

<script lang="ts">
  import Icon from './Icon.svelte'

  /** The size is in em. */
  const { face, size = 3.5 }: { face: Portrait; size?: number } = $props()
</script>

<span style:font-size="{size}em"><Icon of={PORTRAITS[face]} size={0.6} /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border: max(1px, 0.03em) solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, var(--lapis), var(--night) 85%);
    vertical-align: middle;
  }
</style>
