import type { Messages } from '../en'

export const settings: Messages['settings'] = {
  general: 'Обстановка',
  language: 'Язык',
  size: 'Масштаб',
  sizeNow: (size) => `Масштаб ${size}`,
  sizeLimit: (size) => `В это окно помещается масштаб не больше ${size}.`,
  speed: 'Скорость анимации',
  speeds: { slow: 'Медленно', normal: 'Обычно', fast: 'Быстро', instant: 'Сразу' },
  reducedMotion: 'В системе включено уменьшение движения, поэтому карты и барабаны не движутся.',
  volume: 'Громкость',
  musicVolume: 'Музыка в слоте',
  mute: 'Без звука',
  godLines: 'Реплики богов',
  opponents: 'Уровень бота',
  opponentsNote: 'Ваш следующий соперник. Если выбрать за столом другого, он сменится и здесь.',
  data: 'Ваши данные',
  dataNote: 'Всё хранится на этом компьютере, и каждый ход сохраняется сразу.',
  showData: 'Открыть папку',
  help: 'Справка',
}
