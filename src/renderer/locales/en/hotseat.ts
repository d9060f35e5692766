import { counted } from '../format'

const points = (count: number): string => counted(count, 'point', 'points')

export const hotseat = {
  attackAs: (name: string) => `${name}, choose your attack`,
  byKey: 'Press a card’s number to play it unseen',
  lookAway: (defender: string, attacker: string) => `${defender}, look away. ${attacker}, choose your attack`,
  defendAs: (name: string) => `${name}, choose your defence`,
  attackLaid: (defender: string) => `The attack is laid. Hand over to ${defender}`,
  handOver: 'Hand over',
  lookBackHint: 'They may look now',
  pointerHint: 'Click “Hand over” before they look, so that the pointer gives nothing away',

  length: 'Play',
  oneDuel: 'One duel',
  bestOf: (duels: number) => `Best of ${duels}`,
  headStart: 'Head start',
  nobody: 'None',
  headStartPoints: 'Points ahead',
  headStartOdds: (name: string, lead: number, chances: string) =>
    `${name} starts ${points(lead)} ahead: chances of ${chances} a duel, with best play from both.`,
  hasHeadStart: (name: string, lead: number) => `${name} started ${points(lead)} ahead`,
  headStartTag: (lead: number) => `${lead > 0 ? 'your' : 'their'} head start: ${points(Math.abs(lead))}`,

  score: 'Duels won',
  allTime: 'All time',
  duelsWon: (count: number) => `${counted(count, 'duel', 'duels')} won`,
  duelResult: 'Result of the duel',
  takesDuel: (name: string, margin: number) => `${name} takes the duel by ${points(margin)}`,
  drawnDuel: 'A draw, which does not count',
  matchScore: (score: string) => `Duels won: ${score}`,
  nextDuel: 'Next duel',
}
