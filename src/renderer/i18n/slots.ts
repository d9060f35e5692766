import type { Face } from '../../shared/slots/faces'
import { toCredits } from '../../shared/slots/money'
import { fixed, words } from './language'

/** An amount in hundredths, as credits. */
export function credits(hundredths: number): string {
  return fixed(toCredits(hundredths), 2)
}

export const t = words(
  {
    faces: {
      RED_STONE: 'Red stone',
      GREEN_STONE: 'Green stone',
      PURPLE_STONE: 'Purple stone',
      ORANGE_STONE: 'Orange stone',
      JUG: 'Jug',
      EYE: 'Eye',
      PYRAMID: 'Pyramid',
      WINGS: 'Wings',
      WILD: 'Wild',
      MINI: 'Mini',
      MINOR: 'Minor',
      MAJOR: 'Major',
      GRAND: 'Grand',
      BONUS: 'Coin',
      RA: 'Ra',
    } satisfies Record<Face, string>,
  },
  {
    faces: {
      RED_STONE: 'Красный камень',
      GREEN_STONE: 'Зелёный камень',
      PURPLE_STONE: 'Лиловый камень',
      ORANGE_STONE: 'Оранжевый камень',
      JUG: 'Кувшин',
      EYE: 'Око',
      PYRAMID: 'Пирамида',
      WINGS: 'Крылья',
      WILD: 'Вайлд',
      MINI: 'Мини',
      MINOR: 'Минор',
      MAJOR: 'Мажор',
      GRAND: 'Гранд',
      BONUS: 'Монета',
      RA: 'Ра',
    },
  },
)
