import { words } from './language'

export const t = words(
  {
    review: 'Review',
    side: 'Whose side to review',
    wholeDuel: 'Overall',
    round: (round: number) => `Round ${round}`,
    stopped: 'Where it stopped',
    noRounds: 'No round was played, so there is nothing to judge.',
    stepHint: 'Step through the rounds with ← and →, or click the graph.',

    yourChoices: 'Your choices',
    choicesOf: (name: string) => `${name}’s choices`,
    you: 'You',
    luck: 'Luck of the guess',
    accuracy: 'Accuracy',
    noAccuracy: 'no choice mattered',
    costliest: (round: number) => `Costliest choice: round ${round}`,
    noMistakes: 'Not one mistake.',
    readsCost: 'Good reads (!) cost points against strong play only, and do not lower accuracy.',
    grades: {
      sound: 'Sound',
      goodRead: 'Good read',
      inaccuracy: 'Inaccuracy',
      mistake: 'Mistake',
      blunder: 'Blunder',
    },
    verdicts: {
      forced: 'The last card: there was no choice.',
      decided: 'No card here could change the chances.',
      best: 'As good as any card here.',
      close: 'Not the best card, but close to it.',
      goodRead: 'Risky against strong play, but right against this bot.',
      costly: (card: number) => `Strong play would most often pick the ${card}.`,
    },
    playOn: 'Play on from here',

    help: 'How to read a review',
    explained: [
      [
        'Chances',
        'How the duel would go if both sides played perfectly from here: 100% is a sure win, and a draw counts half.',
      ],
      [
        'Choices',
        'A weak card gives chances away, whatever it happens to meet. Your weak cards lower your chances, and your opponent’s raise them.',
      ],
      [
        'Luck of the guess',
        'Nobody sees the other’s card, so even a fine card can meet the wrong one. Luck is the rest of the swing: the three parts add up to it.',
      ],
      [
        'Grades',
        'A card that gave away 5 points is an inaccuracy (?!), 10 a mistake (?) and 15 a blunder (??). If it was right against the way that Easy, Medium or Hard really plays, it is a good read (!) instead.',
      ],
      ['Accuracy', '100% gave nothing away, and 0% chose the worst card every time.'],
      ['Play on from here', 'Try the round on the table again, as practice that touches no statistics.'],
    ],
  },
  {
    review: 'Разбор',
    side: 'Чью игру разбирать',
    wholeDuel: 'В целом',
    round: (round) => `Раунд ${round}`,
    stopped: 'Игра прервана',
    noRounds: 'Не сыграно ни одного раунда, так что оценивать нечего.',
    stepHint: 'Листайте раунды клавишами ← и → или щёлкните график.',

    yourChoices: 'Ваши ходы',
    choicesOf: (name) => `Ходы: ${name}`,
    you: 'Вы',
    luck: 'Везение',
    accuracy: 'Точность',
    noAccuracy: 'выбор ничего не решал',
    costliest: (round) => `Худший ход: раунд ${round}`,
    noMistakes: 'Ни одной ошибки.',
    readsCost: 'Разгадки (!) стоят шансов только против мастера и точность не снижают.',
    grades: {
      sound: 'Верно',
      goodRead: 'Разгадка',
      inaccuracy: 'Неточность',
      mistake: 'Ошибка',
      blunder: 'Зевок',
    },
    verdicts: {
      forced: 'Последняя карта: выбора не было.',
      decided: 'Здесь ни одна карта не меняла шансов.',
      best: 'Не хуже любой другой карты.',
      close: 'Не лучшая карта, но почти.',
      goodRead: 'Против мастера рискованно, а против этого бота верно.',
      costly: (card) => `Мастер чаще всего выбрал бы карту ${card}.`,
    },
    playOn: 'Играть отсюда',

    help: 'Как читать разбор',
    explained: [
      [
        'Шансы',
        'Чем кончится дуэль, если дальше оба играют безупречно: 100% — верная победа, а ничья считается за половину.',
      ],
      [
        'Ходы',
        'Слабый ход теряет шансы, какую бы карту он ни встретил. Ваши слабые ходы снижают ваши шансы, а слабые ходы соперника повышают.',
      ],
      [
        'Везение',
        'Чужой карты никто не видит, поэтому и хороший ход может попасть впросак. Везение — остаток перепада: три части в сумме дают его целиком.',
      ],
      [
        'Оценки',
        'Потеря 5 пунктов — неточность (?!), 10 — ошибка (?), 15 — зевок (??). Но если ход был верен против настоящей манеры одного из трёх младших ботов, это разгадка (!).',
      ],
      ['Точность', '100% — не потеряно ничего, 0% — каждый раз выбрана худшая карта.'],
      ['Играть отсюда', 'Переиграйте раунд, который на столе. Это тренировка: в статистику она не идёт.'],
    ],
  },
)
