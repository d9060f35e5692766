<script lang="ts">
  import type { FieldValue } from '../../../shared/lab/draft'
  import { MAX_LENGTHS, RANGES } from '../../../shared/slots/machine'
  import { toHundredths } from '../../../shared/slots/money'
  import { t } from '../../locales'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Field from '../Field.svelte'
  import { amount, axisShare, betText, NO_VALUE, overpays, share, validateField } from '../figures'
  import { lab } from '../lab.svelte'
  import { fillList, paste } from './paste'
  import type { PasteTable } from './pasted-cells'
  import Rows from './Rows.svelte'

  const TABLE: PasteTable = { rows: MAX_LENGTHS.bets, columns: ['decimal', 'percentage'] }

  const bets = $derived(lab.draft.bets)
  const odds = $derived(lab.problems.length > 0 ? [] : (lab.calculated?.odds ?? []))
  const bars = $derived(
    odds.map(({ bet, rtp }) => ({
      label: betText(bet),
      value: rtp,
      colour: overpays(rtp) ? 'var(--bad)' : undefined,
    })),
  )

  /** The chest chance, if all bets share one. Typed text overrides it until a bet's chance changes. */
  let common = $derived<FieldValue>(
    new Set(bets.map((row) => row.chestChance)).size === 1 ? bets[0].chestChance : '',
  )
  const commonProblem = $derived(common === '' ? undefined : validateField(common, RANGES.chestChance))
  let chancesBeforeTyping: FieldValue[] = []

  /** Typing 150 first applies 1 and then 15, so an invalid entry has to restore the chances from before typing. */
  function setAll(entry: FieldValue): void {
    const isRefused = validateField(entry, RANGES.chestChance) !== undefined
    void lab.type(() =>
      bets.forEach((row, index) => (row.chestChance = isRefused ? chancesBeforeTyping[index] : entry)),
    )
    common = entry
  }

  function pasteAt(text: string, row: number, column: number): void {
    paste(text, TABLE, { row, column }, (draft, cells) => fillList(draft.bets, ['bet', 'chestChance'], cells))
  }

  function add(): Promise<void> {
    const bet = Math.floor(Math.max(...bets.map((row) => amount(row.bet)))) + 1
    return lab.edit(() => bets.push({ bet, chestChance: bets[bets.length - 1].chestChance }))
  }
</script>

<Panel title={t.lab.betsTitle}>
  <Rows
    rows={bets}
    headings={[t.lab.bet, t.lab.chestChance, t.lab.rtp]}
    removeLabel={t.lab.removeBet}
    add={t.lab.addBet}
    most={MAX_LENGTHS.bets}
    onadd={add}
    onremove={(index) => lab.edit(() => bets.splice(index, 1))}
  >
    {#snippet cells(row, index)}
      {const rtp = $derived(odds.find(({ bet }) => bet === toHundredths(amount(row.bet)))?.rtp)}
      <td class="bet">
        <Field
          label={t.lab.nthBet(index)}
          value={row.bet}
          problem={lab.problemAt(`bets[${index}].bet`)}
          onchange={(entry) => lab.type(() => (row.bet = entry))}
          onpaste={(text) => pasteAt(text, index, 0)}
        />
      </td>
      <td>
        <Field
          label={t.lab.chestChanceField(index)}
          kind="percentage"
          value={row.chestChance}
          baseline={lab.baseline.bets.find(({ bet }) => bet === row.bet)?.chestChance}
          problem={lab.problemAt(`bets[${index}].chestChance`)}
          onchange={(entry) => lab.type(() => (row.chestChance = entry))}
          onpaste={(text) => pasteAt(text, index, 1)}
        />
      </td>
      <td class="rtp">{rtp === undefined ? NO_VALUE : share(rtp)}</td>
    {/snippet}
  </Rows>
  <label data-machine onfocusin={() => (chancesBeforeTyping = bets.map((row) => row.chestChance))}>
    {t.lab.oneChance}
    <Field
      label={t.lab.oneChance}
      kind="percentage"
      value={common}
      problem={commonProblem}
      onchange={setAll}
    />
  </label>
  <p class="quiet small">{t.lab.betsNote}</p>
  <BarChart
    label={t.lab.rtpByBet}
    {bars}
    x={{ title: t.lab.bet }}
    y={{ title: t.lab.rtp, format: axisShare, detail: share }}
    empty={t.lab.oddsUnavailable}
  />
</Panel>

<style>
  .bet {
    width: 24%;
  }

  .rtp {
    width: 22%;
  }

  label {
    --field-height: 1.75rem;

    display: grid;
    grid-template-columns: auto 9rem;
    align-items: baseline;
    justify-content: start;
    gap: 0.8rem;
  }
</style>
