import type { Totals } from '../stored/totals'
import { gives } from './call'

export const statsCalls = {
  'stats:totals': gives<Totals>(),
}
