import type { BotMessages } from '../game-messages'

/** The duel's ladder, by the id of each level's bot. */
export const GODS: Record<string, BotMessages> = {
  'level-1': {
    name: 'Heqet',
    level: 'Level 1',
    style: 'Attacks timidly, and defends with all or nothing.',
    lines: {
      start: 'My first duel too. Shall we hop in?',
      hits: 'Oh! Was that me?',
      isHit: 'Croak. That stung.',
      wins: 'I won? Wait till the pond hears!',
      loses: 'Well hopped! Khepri is next.',
    },
  },
  'level-2': {
    name: 'Khepri',
    level: 'Level 2',
    style: 'Mostly a beginner, with a good card now and then.',
    lines: {
      start: 'I roll the sun. How hard can cards be?',
      hits: 'That one rolled nicely.',
      isHit: 'Flat on my back again!',
      wins: 'Slow and steady, you see.',
      loses: 'No matter. I start afresh each dawn.',
    },
  },
  'level-3': {
    name: 'Hathor',
    level: 'Level 3',
    style: 'Plays for fun, and finds a strong card about one time in four.',
    lines: {
      start: 'Sit down, dear. Let’s enjoy this.',
      hits: 'Forgive me, dear. I had to.',
      isHit: 'My, what a temper!',
      wins: 'A lovely dance. Another?',
      loses: 'Beautifully played. Music!',
    },
  },
  'level-4': {
    name: 'Khnum',
    level: 'Level 4',
    style: 'Shapes a good plan, but seldom keeps to it.',
    lines: {
      start: 'Let’s see what clay you’re made of.',
      hits: 'Straight from the kiln.',
      isHit: 'That left a crack.',
      wins: 'Back on the wheel with you.',
      loses: 'I made you too well.',
    },
  },
  'level-5': {
    name: 'Serqet',
    level: 'Level 5',
    style: 'Often careless, but stings if you repeat yourself.',
    lines: {
      start: 'Do mind the tail.',
      hits: 'I did warn you.',
      isHit: 'So you have a sting too.',
      wins: 'It will wear off. Come back then.',
      loses: 'Immune, are you? How annoying.',
    },
  },
  'level-6': {
    name: 'Wadjet',
    level: 'Level 6',
    style: 'Watches your habits, and strikes true about half the time.',
    lines: {
      start: 'Go on. I’m only watching.',
      hits: 'You blinked.',
      isHit: 'Sss! That was my tail.',
      wins: 'You stepped just where I lay.',
      loses: 'You slipped my coils. This time.',
    },
  },
  'level-7': {
    name: 'Nekhbet',
    level: 'Level 7',
    style: 'Right more often than not, and waits for your slips.',
    lines: {
      start: 'Take your time. I can circle all day.',
      hits: 'I saw that from a mile up.',
      isHit: 'There go my best feathers.',
      wins: 'Patience always gets fed.',
      loses: 'You fly higher than I thought.',
    },
  },
  'level-8': {
    name: 'Sekhmet',
    level: 'Level 8',
    style: 'Hunts down your habits, and plays most cards like a master.',
    lines: {
      start: 'I hope you can run.',
      hits: 'Claws!',
      isHit: 'Now you have my attention.',
      wins: 'A good hunt. Too short.',
      loses: 'You have a lion’s heart.',
    },
  },
  'level-9': {
    name: 'Ra',
    level: 'Level 9',
    style: 'Plays like Thoth, but for about one card in six.',
    lines: {
      start: 'Step into the light, little one.',
      hits: 'High noon.',
      isHit: 'Was that an eclipse?',
      wins: 'The sun sets on everyone.',
      loses: 'Shine, then. Only Thoth is above me.',
    },
  },
  'level-10': {
    name: 'Thoth',
    level: 'Level 10',
    style: 'Has solved the duel, and remembers your habits.',
    lines: {
      start: 'I have read how this ends.',
      hits: 'As it was written.',
      isHit: 'Curious. I’ll make a note.',
      wins: 'I have noted it all down.',
      loses: 'I shall need a new page for you.',
    },
  },
}
