export const duelReview = {
  review: 'Review',
  seatToReview: 'Whose side to review',
  wholeDuel: 'Overall',
  round: (round: number) => `Round ${round}`,
  stopped: 'Where it stopped',
  finalChances: (title: string, chances: string) => `${title} — ${chances}`,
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
  comments: {
    forced: 'The last card: there was no choice.',
    decided: 'No card here could change the chances.',
    best: 'As good as any card here.',
    close: 'Not the best card, but close to it.',
    goodRead: 'Risky against strong play, but right against this bot.',
    costly: (card: number) => `Strong play would most often pick the ${card}.`,
  },
  spokenRound: (round: string, grade: string, chances: string, comment: string) =>
    `${round}: ${grade}, ${chances}. ${comment}`,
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
}
