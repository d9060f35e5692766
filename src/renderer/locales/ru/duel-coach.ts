import type { Messages } from '../en'
import { counted, listed } from '../format'

const points = (count: number): string => counted(count, 'очко', 'очка', 'очков')
/** After «до» and «больше». */
const ofPoints = (count: number): string => counted(count, 'очка', 'очков')
const anyOf = (cards: number[]): string => listed(cards.map(String), 'disjunction')
const outOf = (count: number, held: number): string =>
  count < held ? `${count} из ${held} карт соперника` : 'все карты соперника'
const againstOutOf = (count: number, held: number): string =>
  count < held ? `против ${outOf(count, held)}` : 'против любой карты соперника'

export const duelCoach: Messages['duelCoach'] = {
  reasons: {
    lastCard: () => 'Это ваша последняя карта, выбирать не из чего.',
    anyCardWins: () => 'В этом раунде карта не важна: после любой точная игра побеждает наверняка.',
    everyCardLoses: ({ shortBy }) =>
      `Против лучшей игры не спасёт ни одна карта: шанс был бы при счёте на ${points(shortBy)} лучше.`,
    cardsAreEqual: () => 'В этом раунде карта не важна: все оставляют вам одни и те же шансы.',

    winningAttack: ({ card, least }) =>
      least > 0
        ? `Ваша ${card} пробьёт минимум на ${points(least)}, а дальше точная игра побеждает наверняка.`
        : `Атакуйте картой ${card}: даже если её отобьют, остальные при точной игре победят наверняка.`,
    winningDefence: ({ card, most }) =>
      most > 0
        ? `Ваша ${card} пропустит самое большее ${points(most)}, и это не страшно: дальше точная игра побеждает наверняка.`
        : `Ваша ${card} отобьёт любую атаку, а дальше точная игра побеждает наверняка.`,
    guess: ({ card, beats, second, secondBeats }) =>
      `Придётся угадывать: ваша ${card} ведёт к верной победе, если встретит ${anyOf(beats)}, а ${second} — если встретит ${anyOf(secondBeats)}.`,
    hitNeeded: ({ card, needed, enough, held }) =>
      `Нужно пробить хотя бы на ${points(needed)}, иначе мастер вас обыграет: вашей ${card} хватит ${againstOutOf(enough, held)}.`,
    damageLimit: ({ card, limit, enough, held }) =>
      limit > 0
        ? `Пропустите больше ${ofPoints(limit)} — и мастер вас обыграет: вашей ${card} хватит ${againstOutOf(enough, held)}.`
        : `Эту атаку нужно отбить, иначе мастер вас обыграет: ваша ${card} отбивает ${outOf(enough, held)}.`,

    highOrLow: ({ card, low }) =>
      `Бейте картой ${card} или блефуйте картой ${low}, примерно поровну: тогда защите не понять, когда нужна старшая карта.`,
    unblockable: ({ card, least, most }) =>
      `Вашу ${card} уже нечем отбить: она принесёт сопернику от ${least} до ${ofPoints(most)} штрафа.`,
    bluff: ({ card, kept }) =>
      `Ваша ${card} не пробьёт, зато защита потратит карту, а ваша ${kept} останется на потом.`,
    cheapAttack: ({ card, hits, held, kept }) =>
      `Ваша ${card} пробивает лишь ${outOf(hits, held)}, зато её не жалко, а ${kept} останется на потом.`,
    attackOdds: ({ card, hits, blockers }) =>
      `Ваша ${card} пробьёт, только если защита младше: у соперника ${counted(hits, 'такая карта', 'такие карты', 'таких карт')}, а отбить ${blockers === 1 ? 'может' : 'могут'} ${blockers}.`,

    fullBlock: ({ card, theirBest }) =>
      `Атаки старше ${theirBest} уже не будет, так что ${card} — самая дешёвая карта, которая точно отобьёт.`,
    keepUnblockable: ({ card, kept }) =>
      `Защищайтесь картой ${card}, а ${kept} берегите для атаки: сопернику уже нечем её отбить.`,
    twoDefences: ({ card, blocks, low, lowBlocks, held }) =>
      `Не давайте себя угадать: ваша ${card} отбивает ${outOf(blocks, held)}, а ${low} — лишь ${counted(lowBlocks, 'карту', 'карты', 'карт')}, зато обходится дешевле.`,
    cheapDefence: ({ card, most, kept }) =>
      `Ваша ${card} может пропустить до ${ofPoints(most)}, зато это самая дешёвая карта, а ${kept} останется на потом.`,
    defenceOdds: ({ card, blocks, held, most }) =>
      blocks === 0
        ? `Ваша ${card} не отобьёт атаку, но смягчит её: пропустите самое большее ${points(most)}.`
        : `Ваша ${card} отбивает ${outOf(blocks, held)}${most > 0 ? `, а в худшем случае пропустит ${points(most)}` : ''}.`,
  },
  ratings: { wins: 'Победа', risky: 'Риск', fine: 'Можно', weak: 'Слабо', bad: 'Плохо' },
  described: {
    wins: 'Побеждает наверняка, если дальше играть точно.',
    risky: 'Ставит верную победу под угрозу.',
    advised: (share) => `Совет тренера: мастер выбирает её в ${share} случаев.`,
    fine: 'Почти так же хороша, как карты из совета.',
    costly: (rating, cost) => `${rating}: снижает шансы на ${cost}.`,
  },
  percentagePoints: (figure) => `${figure} процентного пункта`,
  mixLegend: 'Чередуйте карты со звездой с указанной частотой.',
  singleLegend: 'Здесь стоит сыграть карту со звездой.',
  winsLegend: 'Любая карта без звезды ставит победу под угрозу.',

  log: {
    blocked: 'отбито',
    penalty: (count) => `штраф ${count}`,
  },
}
