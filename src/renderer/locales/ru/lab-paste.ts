import type { Messages } from '../en'
import { counted } from '../format'

export const labPaste: Messages['labPaste'] = {
  hint: 'Столбец можно вставить из таблицы.',
  pasted: (count) => `Вставлено ${counted(count, 'число', 'числа', 'чисел')}.`,
  skipped: (heading) => `Строка «${heading}» пропущена как заголовок.`,
  refused: 'Ничего не вставлено.',
  problems: {
    'no-numbers': () => 'В скопированных ячейках нет чисел.',
    csv: () => 'Похоже, это текст CSV-файла. Откройте его в редакторе таблиц и скопируйте ячейки оттуда.',
    'not-a-number': (line, text) => `В строке ${line} стоит «${text}», а это не число.`,
    ambiguous: (line, text) =>
      `В строке ${line} стоит «${text}»: это могут быть и тысячи, и дробь. Задайте ячейкам общий формат и скопируйте их снова.`,
    'unknown-name': (line, text) => `В строке ${line} стоит «${text}», а такого символа нет.`,
    'repeated-name': (line, text) => `В строке ${line} символ «${text}» указан второй раз.`,
    'no-field': (line, text) => `В строке ${line} число «${text}» попадает туда, где нет поля.`,
    'too-many-rows': (line) =>
      `Строка ${line} не помещается. Начните выше или не копируйте сумму и лишние пустые строки.`,
    'too-many-columns': () => 'Столбцов больше, чем помещается начиная с этого поля.',
  },
}
