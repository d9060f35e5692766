import { expect, test } from 'vitest'
import { addPlayer } from '../../../src/main/players/players'
import { profileFormat } from '../../../src/main/players/profile'
import { distinctNames } from '../../../src/shared/players/names'
import { playerName } from '../../../src/shared/players/profile-schema'

test.each(['\u3164', '\u115f\u1160', '\u2800 \u2800', '\uffa0', '\u200b\ufe0f', '\u{e0041}', '\u{1d159}'])(
  'the name %j is refused as invisible',
  (name) => expect(playerName.safeParse(name).success).toBe(false),
)

test.each(['👩‍💻', 'می‌خواهم', '한글', '⠁⠀⠃', '?'])('the name %s is taken as it is', (name) => {
  expect(playerName.parse(name)).toBe(name)
})

test.each(['Ann Lee\u3164', 'A\u200bnn Lee', 'ann\u2800lee', 'An\u00adn \u115f Lee'])(
  '%j is Ann Lee again',
  (name) => {
    const profile = profileFormat('Player').fresh()
    addPlayer(profile, 'Ann Lee', 'queen')
    expect(() => addPlayer(profile, name, 'queen')).toThrow('name-taken')
  },
)

test('a numbered name still fits', () => {
  const long = `${'x'.repeat(21)}🂡y`
  expect(distinctNames([long, long], 'Player')).toEqual([long, `${'x'.repeat(21)} 2`])
})
