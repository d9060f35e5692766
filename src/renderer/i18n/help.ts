import { words } from './language'

export const t = words(
  {
    welcome: 'Welcome to Parlour',
    pitch: 'An evening card room by the Nile. It works offline, and saves every move as you make it.',
    yourName: 'What shall we call you?',
    showMe: 'Teach me the duel',
    skip: 'I know the way',

    guide: 'Guide',
    tips: [
      () =>
        'Fewer penalty points win. You attack, and Sobek always plays his highest card. Waste his 11: lay your 0.',
      (card: number) =>
        `Now you defend, and ${card} is coming. Match or beat it to block. Anything lower costs you the difference.`,
      () =>
        'A card is played only once. The row under his hand shows what he has left. Attack with a low one.',
      () => 'Block as cheaply as you can, and save your best cards for when his are gone.',
      () =>
        'That is all there is to the rules. Play out the twelve rounds. The other gods are harder to read!',
    ],
    skipGuide: 'Skip the guide',

    keys: 'Keys',
    keyGroups: {
      everywhere: 'Everywhere',
      places: 'Go to a place on the rail',
      focus: 'Move between controls',
      skip: 'Finish the running animation',
      anyKey: 'Any key',
      close: 'Close a dialog or a replay',
      list: 'This list',
      rematch: 'Rematch, after a result',
      card: 'Play that card',
      tenAndEleven: 'Play 10 or 11',
      browse: 'Go through your hand, and play',
      handOver: 'Hand over, with two at one screen',
      hitOrStand: 'Hit or stand',
      peek: 'Peek, with two at one screen',
      coach: 'Ask the coach',
      nextRound: 'Next round',
      spin: 'Spin, or skip',
      bet: 'Change the bet',
      autoplay: 'Start autoplay, stop it',
      trial: 'Try your bot',
      leaveEditor: 'Leave the editor',
      watching: 'Replays and bots’ games',
      pause: 'Pause or play',
      step: 'Step',
    },

    about: 'About Parlour',
    version: (version: string) => `Version ${version}. Free software under the MIT licence.`,
    promise: 'Parlour never goes online. The slot’s credits have no money value and cannot be bought.',
    credits: { part: 'Part', by: 'By', licence: 'Licence' },
    fullTexts: 'The full licence texts come with Parlour, in its licenses folder or its LICENSES.md files.',
    icons: 'Icons, recoloured',
    iconAuthors: 'Lorc, Delapouite and others at game-icons.net',
  },
  {
    welcome: 'Добро пожаловать в Parlour',
    pitch: 'Вечерний игорный зал на Ниле. Работает без сети и сохраняет каждый ход.',
    yourName: 'Как к вам обращаться?',
    showMe: 'Научите меня дуэли',
    skip: 'Разберусь без подсказок',

    guide: 'Подсказка',
    tips: [
      () =>
        'Побеждает меньший штраф. Себек всегда кладёт старшую карту. Пусть потратит 11 зря: атакуйте нулём.',
      (card) =>
        `Теперь защита, и вас ждёт ${card}. Такая же карта или старше отобьёт удар. Иначе разница — ваш штраф.`,
      () => 'Карта играется один раз. В ряду под его рукой видно, что осталось. Атакуйте младшей.',
      () =>
        'Отбивайтесь как можно дешевле, а старшие карты берегите до времени, когда у него таких не будет.',
      () => 'Вот и все правила. Доиграйте все двенадцать раундов. Других богов разгадать труднее!',
    ],
    skipGuide: 'Пропустить',

    keys: 'Клавиши',
    keyGroups: {
      everywhere: 'Везде',
      places: 'Перейти в раздел',
      focus: 'Перейти к другому элементу',
      skip: 'Завершить анимацию',
      anyKey: 'Любая',
      close: 'Закрыть окно или повтор',
      list: 'Этот список',
      rematch: 'Реванш после итога',
      card: 'Сыграть эту карту',
      tenAndEleven: 'Сыграть 10 или 11',
      browse: 'Выбрать карту в руке и сыграть',
      handOver: 'Передать ход при игре вдвоём',
      hitOrStand: 'Ещё или хватит',
      peek: 'Взглянуть на карты при игре вдвоём',
      coach: 'Спросить тренера',
      nextRound: 'Следующий раунд',
      spin: 'Крутить или пропустить',
      bet: 'Изменить ставку',
      autoplay: 'Включить и остановить автоигру',
      trial: 'Испытать своего бота',
      leaveEditor: 'Выйти из редактора',
      watching: 'Повторы и игры ботов',
      pause: 'Пауза или пуск',
      step: 'Один ход',
    },

    about: 'О программе',
    version: (version) => `Версия ${version}. Свободная программа под лицензией MIT.`,
    promise:
      'Parlour никогда не выходит в сеть. Кредиты в слоте не имеют денежной ценности, и купить их нельзя.',
    credits: { part: 'Компонент', by: 'Авторы', licence: 'Лицензия' },
    fullTexts: 'Полные тексты лицензий поставляются с Parlour: в папке licenses или в файлах LICENSES.md.',
    icons: 'Значки, перекрашены',
    iconAuthors: 'Lorc, Delapouite и другие, game-icons.net',
  },
)
