import { localDate } from '../../shared/platform/dates'

export function today(): string {
  return localDate(Date.now())
}
