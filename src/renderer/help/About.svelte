<script lang="ts">
  import { appState } from '../app/app-state.svelte'
  import { t } from '../locales'
  import Avatar from '../ui/Avatar.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose(): void } = $props()

  const credits = $derived([
    [t.help.icons, t.help.iconAuthors, 'CC BY 3.0'],
    ['Philosopher', 'The Philosopher Project Authors', 'OFL 1.1'],
    ['Inter', 'The Inter Project Authors', 'OFL 1.1'],
    ['Electron', 'OpenJS Foundation', 'MIT'],
    ['Svelte', 'Svelte contributors', 'MIT'],
    ['electron-store', 'Sindre Sorhus', 'MIT'],
    ['QuickJS-NG', 'Fabrice Bellard, Charlie Gordon, Ben Noordhuis, Saúl Ibarra Corretgé', 'MIT'],
    ['quickjs-wasi', 'Vercel', 'MIT'],
    ['CodeMirror, Lezer', 'Marijn Haverbeke', 'MIT'],
    ['Sucrase', 'Alan Pierce', 'MIT'],
    ['Babel parser', 'The Babel contributors', 'MIT'],
    ['Zod', 'Colin McDonnell', 'MIT'],
    ['D3', 'Mike Bostock', 'ISC'],
    ['pure-rand', 'Nicolas Dubien', 'MIT'],
    ['Commander', 'TJ Holowaychuk', 'MIT'],
    ['csv-stringify', 'Adaltas', 'MIT'],
    ['hucre', 'productdevbook', 'MIT'],
    ['jsonc-parser', 'Microsoft', 'MIT'],
  ])
</script>

<Dialog title={t.help.about} width={46} {onclose}>
  <div class="intro">
    <Avatar face="scarab" size={4} />
    <p>{t.help.version(appState.version)}<br /><span class="quiet">{t.help.promise}</span></p>
  </div>
  <table class="figures small">
    <thead>
      <tr>
        {#each Object.values(t.help.credits) as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each credits as [part, by, licence] (part)}
        <tr><th>{part}</th><td>{by}</td><td>{licence}</td></tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet small">{t.help.fullTexts}</p>
</Dialog>

<style>
  .intro {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  table.figures tr > * {
    padding-block: 0.2em;
  }

  table.figures tr > :nth-child(2) {
    text-align: left;
  }
</style>
