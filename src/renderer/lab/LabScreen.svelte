<script lang="ts" module>
  import type { Component } from 'svelte'

  let OtherTabs = $state.raw<Component>()

  /** With their charts, they would slow the Lab's first opening. */
  async function loadOtherTabs(): Promise<void> {
    OtherTabs ??= (await import('./OtherTabs.svelte')).default
  }
</script>

<script lang="ts">
  import { tick } from 'svelte'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import Choice from '../ui/Choice.svelte'
  import Page from '../ui/Page.svelte'
  import BalancePanel from './BalancePanel.svelte'
  import { lab, TABS, type Tab } from './lab.svelte'
  import MachinePanel from './MachinePanel.svelte'
  import OddsTab from './odds/OddsTab.svelte'
  import { sampler } from './sessions/sessions.svelte'
  import { simulator } from './simulator/simulator.svelte'
  import Summary from './Summary.svelte'

  let tryButton = $state<HTMLElement>()

  async function closePractice(): Promise<void> {
    lab.practice = null
    await tick()
    tryButton?.focus()
  }

  async function showProblem(): Promise<void> {
    lab.tab = /^(bets|bonusValues)/.test(lab.problems[0].path) ? 'bets' : 'reels'
    await loadOtherTabs()
    await tick()
    document.querySelector<HTMLElement>('main [aria-invalid=true]')?.focus()
  }

  /** Runs again for each tab, since it reads which one is open. */
  function startAtTop(layout: HTMLElement): void {
    if (lab.tab) layout.parentElement?.scrollTo(0, 0)
  }

  function tabName(tab: Tab): string {
    const progress =
      tab === 'simulator' ? simulator.progress : tab === 'sessions' ? sampler.progress : undefined
    return progress === undefined || lab.tab === tab
      ? t.lab.tabs[tab]
      : `${t.lab.tabs[tab]} · ${percent(progress)}`
  }

  $effect(() => {
    if (lab.tab !== 'odds' || lab.calculated) void loadOtherTabs()
  })

  void lab.open()
</script>

{#if lab.practice}
  {#await import('../slots/Practice.svelte') then { default: Practice }}
    <Practice started={lab.practice} onclose={closePractice} />
  {/await}
{:else if lab.opened}
  <Page title={t.system.screens.lab}>
    {#snippet extra()}
      <div class="tabs">
        <Choice
          label={t.lab.sections}
          options={TABS.map((value) => ({ value, label: tabName(value) }))}
          value={lab.tab}
          onchange={(tab) => (lab.tab = tab)}
        />
      </div>
      <button
        bind:this={tryButton}
        class="button primary"
        disabled={!lab.machine}
        onclick={() => lab.startPractice()}
      >
        {t.lab.tryIt}
      </button>
    {/snippet}
    <div class="layout" {@attach startAtTop}>
      {#if lab.tab === 'odds'}
        <OddsTab />
      {:else if OtherTabs}
        <OtherTabs />
      {/if}
      <div class="side"><MachinePanel /><Summary onproblem={showProblem} /><BalancePanel /></div>
    </div>
  </Page>
{/if}

<style>
  .tabs {
    flex: 1;
  }

  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 17.5rem;
    gap: 0.8rem;
    min-height: 100%;
  }

  .side {
    position: sticky;
    top: 0;
    display: grid;
    grid-column: 2;
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    gap: 0.8rem;
  }
</style>
