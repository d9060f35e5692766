export const BOT_NAMES = {
  easy: { name: 'Себек', level: 'Лёгкий' },
  medium: { name: 'Бастет', level: 'Средний' },
  hard: { name: 'Анубис', level: 'Сложный' },
  expert: { name: 'Тот', level: 'Эксперт' },
}
