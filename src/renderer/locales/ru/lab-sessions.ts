import type { Messages } from '../en'
import { counted, number } from '../format'

const sessions = (count: number): string => counted(count, 'сессия', 'сессии', 'сессий')

export const labSessions: Messages['labSessions'] = {
  bankroll: 'Банк, кредиты',
  spins: 'Предел спинов',
  sessions: 'Сессий',
  intro: 'Сессия идёт до последнего спина или до разорения, когда баланс меньше ставки.',
  progress: (done, all) => `${number(done)} из ${number(all)}`,
  stoppedAt: (done) => `Остановлено: ${sessions(done)}`,
  played: (done, time) => `Выборка: ${sessions(done)} за ${time}`,
  finished: (bust, ahead) => `Сессии сыграны: разорение — ${bust}, в плюсе — ${ahead}.`,

  bust: 'Разорение',
  ahead: 'В плюсе',
  margin: (share) => `точность ±\u00a0${share}`,
  inAll: 'во всех сессиях',
  inNone: 'ни в одной сессии',
  medianLength: 'Медиана длины',
  lastsToTheEnd: 'обычно до конца',
  halfGoBust: 'половина не дольше',
  dryRun: 'Полоса неудач',
  withNoWin: 'самая долгая, обычно',

  fan: 'Баланс, в кредитах',
  fanNote: (bankroll, bet) => `банк ${bankroll}, ставка ${bet}`,
  spinsAxis: 'Спины',
  nineInTen: '9 сессий из 10',
  half: 'Половина сессий',
  start: 'Банк',
  noRun: 'Сессий пока не было',
  sampling: 'Играем сессии…',

  spread: 'От сессии к сессии',
  spreadNote: 'Доля сессий, где вышло столько или меньше',
  percentiles: { p5: '5\u00a0%', p25: '25\u00a0%', p50: 'Медиана', p75: '75\u00a0%', p95: '95\u00a0%' },
  lengthRow: 'Длина, в спинах',
  dryRunRow: 'Спинов подряд без выигрыша',
  balanceRow: 'Баланс в конце, в кредитах',
}
