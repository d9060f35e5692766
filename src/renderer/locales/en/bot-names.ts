/** The bot at each level has the same name in every game. */
export const BOT_NAMES = {
  easy: { name: 'Sobek', level: 'Easy' },
  medium: { name: 'Bastet', level: 'Medium' },
  hard: { name: 'Anubis', level: 'Hard' },
  expert: { name: 'Thoth', level: 'Expert' },
}
