<script lang="ts">
  import type { ExplanationProps } from '../../puzzles/puzzle-ui'
  import Odds from '../Odds.svelte'

  const { verdict }: ExplanationProps<'blackjack'> = $props()
</script>

<Odds advice={verdict.explanation.advice} />
