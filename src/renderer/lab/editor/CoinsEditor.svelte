<script lang="ts">
  import { sum, sumBy } from '../../../shared/platform/collections'
  import { MAX_LENGTHS } from '../../../shared/slots/machine'
  import { t } from '../../locales'
  import { fixed, number } from '../../locales/format'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Field from '../Field.svelte'
  import { amount, axisShare, fineShare } from '../figures'
  import { lab } from '../lab.svelte'
  import { problemText } from '../problem-text'
  import { fillList, paste } from './paste'
  import type { PasteTable } from './pasted-cells'
  import Rows from './Rows.svelte'

  const KEYS = ['value', 'weight'] as const
  const TABLE: PasteTable = { rows: MAX_LENGTHS.bonusValues, columns: ['decimal', 'weight'] }

  const coins = $derived(lab.draft.bonusValues)
  const weights = $derived(sumBy(coins, (coin) => amount(coin.weight)))
  const chances = $derived(coins.map((coin) => amount(coin.weight) / weights || 0))
  const mean = $derived(sum(coins.map((coin, index) => amount(coin.value) * chances[index])))
  const bars = $derived(
    coins
      .map((coin, index) => ({ worth: amount(coin.value), value: chances[index] }))
      .sort((a, b) => a.worth - b.worth)
      .map(({ worth, value }) => ({ label: number(worth), value })),
  )
  const problem = $derived(lab.problemAt('bonusValues'))

  function add(): Promise<void> {
    const value = Math.floor(Math.max(...coins.map((coin) => amount(coin.value)))) + 1
    return lab.edit((draft) => draft.bonusValues.push({ value, weight: 1 }))
  }
</script>

<Panel title={t.lab.coinsTitle}>
  <Rows
    rows={coins}
    headings={[t.lab.value, t.lab.weight]}
    removeLabel={t.lab.removeCoin}
    add={t.lab.addCoin}
    most={MAX_LENGTHS.bonusValues}
    onadd={add}
    onremove={(index) => lab.edit((draft) => draft.bonusValues.splice(index, 1))}
  >
    {#snippet cells(coin, index)}
      {const baseline = $derived(lab.baseline.bonusValues.find(({ value }) => value === coin.value))}
      {#each KEYS as key, column (key)}
        <td class={key}>
          <Field
            label={t.lab.coinField[key](index)}
            value={coin[key]}
            baseline={key === 'weight' ? (baseline?.weight ?? 0) : undefined}
            note={key === 'weight' ? fineShare(chances[index]) : undefined}
            problem={lab.problemAt(`bonusValues[${index}].${key}`)}
            onchange={(entry) => lab.type(() => (coin[key] = entry))}
            onpaste={(text) =>
              paste(text, TABLE, { row: index, column }, (draft, cells) =>
                fillList(draft.bonusValues, KEYS, cells),
              )}
          />
        </td>
      {/each}
    {/snippet}
  </Rows>
  {#if problem}
    <p class="problem small" role="alert">{problemText(problem)}</p>
  {:else}
    <p class="quiet small">{t.lab.meanCoin(fixed(mean, 2))}</p>
  {/if}
  <BarChart
    label={t.lab.coinsTitle}
    {bars}
    x={{ title: t.lab.value }}
    y={{ title: t.lab.chance, format: axisShare, detail: fineShare }}
  />
</Panel>

<style>
  .value {
    width: 35%;
  }

  .weight {
    --note-width: 3.7rem;
  }
</style>
