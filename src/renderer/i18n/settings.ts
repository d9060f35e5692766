import { words } from './language'

export const t = words(
  {
    room: 'The room',
    language: 'Language',
    speed: 'Animation speed',
    speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    reducedMotion: 'Your system asks for reduced motion, so cards and reels do not travel.',
    volume: 'Volume',
    mute: 'Mute',
    opponents: 'Bot level',
    opponentsNote: 'The bot that set-up offers. It follows your last choice there.',
    data: 'Your data',
    dataNote: 'Everything stays on this computer, and every move is saved as it is made.',
    showData: 'Open the folder',
    help: 'Help',
  },
  {
    room: 'Обстановка',
    language: 'Язык',
    speed: 'Скорость анимации',
    speeds: { slow: 'Медленно', normal: 'Обычно', fast: 'Быстро', instant: 'Сразу' },
    reducedMotion: 'В системе включено уменьшение движения, поэтому карты и барабаны не движутся.',
    volume: 'Громкость',
    mute: 'Без звука',
    opponents: 'Уровень бота',
    opponentsNote: 'Этот бот предлагается перед партией. Уровень следует за вашим последним выбором.',
    data: 'Ваши данные',
    dataNote: 'Всё хранится на этом компьютере, и каждый ход сохраняется сразу.',
    showData: 'Открыть папку',
    help: 'Справка',
  },
)
