<!-- @component A bot's accuracy in each role and round. Each figure stands on a bar of its height. -->
<script lang="ts">
  import { ROLES } from '../../../shared/duel/analysis'
  import type { DuelLeaks } from '../../../shared/duel/leaks'
  import { t } from '../../locales'
  import { accuracyText } from './leaks-text'

  const { roles }: Pick<DuelLeaks, 'roles'> = $props()
</script>

<table class="small" aria-label={t.duelLeaks.byRound}>
  <thead class="quiet">
    <tr>
      <th scope="col">{t.duelLeaks.round}</th>
      {#each { length: roles.attack.rounds.length }, index (index)}
        <th scope="col" aria-label={t.duelReview.round(index + 1)}>{index + 1}</th>
      {/each}
      <th scope="col" class="overall">{t.duelReview.wholeDuel}</th>
    </tr>
  </thead>
  <tbody>
    {#each ROLES as role (role)}
      <tr style:--tone="var(--{role})">
        <th scope="row">{t.duelTells.roles[role]}</th>
        {#each [...roles[role].rounds, roles[role].overall] as accuracy, index (index)}
          {#if accuracy === null}
            <td class="quiet" aria-label={t.duelReview.noAccuracy}>–</td>
          {:else}
            <td><i style:height="{accuracy / 40}rem"></i>{accuracyText(accuracy)}</td>
          {/if}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    text-align: center;
    white-space: nowrap;
  }

  th {
    padding: 0 0 0.2rem;
    font-weight: 400;

    &:first-child {
      width: 5.8em;
      text-align: left;
    }
  }

  .overall {
    width: 4.6em;
  }

  tbody tr {
    border-top: var(--hair) solid var(--raised);
  }

  td {
    height: 4.3rem;
    padding: 0 0 0.15rem;
    font-size: 0.94em;
    vertical-align: bottom;

    &:last-child {
      font-weight: 700;
    }
  }

  i {
    display: block;
    width: 62%;
    min-height: 1px;
    margin: 0 auto 0.1rem;
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--tone);
  }
</style>
