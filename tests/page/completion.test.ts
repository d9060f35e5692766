import { CompletionContext } from '@codemirror/autocomplete'
import { javascript } from '@codemirror/lang-javascript'
import { ensureSyntaxTree } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import { expect, onTestFinished, test } from 'vitest'
import { completeApi } from '../../src/renderer/arena/workshop/completion/api-source'
import { resultShape } from '../../src/renderer/arena/workshop/completion/result-shape'
import { moveApi as blackjack } from '../../src/renderer/blackjack/move-api'
import { moveApi as duel } from '../../src/renderer/duel/move-api'
import { language } from '../../src/renderer/locales/language.svelte'

const STATE = 'hand points opponentCard'
const CARD = 'rank suit'
const SUITS = 'clubs diamonds hearts spades'
const inMove = (body) => `export function move(s) {\n  ${body}\n}`

/** What is offered where the text has its `|`. */
function optionsAt(text, moveApi) {
  const unparsed = EditorState.create({
    doc: text.replace('|', ''),
    extensions: javascript({ typescript: true }),
  })
  // The first parse has a time limit, which a busy computer may pass.
  ensureSyntaxTree(unparsed, text.length - 1, Infinity)
  const context = new CompletionContext(unparsed.update().state, text.indexOf('|'), false)
  return completeApi(context, { ...moveApi(), result: resultShape() })?.options ?? []
}

const labelsAt = (text, moveApi = blackjack) =>
  optionsAt(text, moveApi)
    .map(({ label }) => label)
    .join(' ')

test.each([
  [inMove('s.|'), STATE],
  [inMove('s.|\n  return 1'), STATE],
  [inMove('if (s?.po|) return'), STATE],
  ['export const move = (table: State) => table.|', STATE],
  ['export const move = function (x) { return x.| }', STATE],
  ['export function move({ | }) {}', STATE],
  ['export function move({ha|', STATE],
  ['export function move({ hand,\n  p| }) {}', 'points opponentCard'],
  ['export const move = ({ hand, p| })', 'points opponentCard'],
  ['export const move = ({ opponentCard: { r| } }) => 1', CARD],
  ['export const move = ({ opponentCard: up }) => up.|', CARD],
  ['export const move = ({ hand }) => hand[0].|', CARD],
  ['export const move = ({ hand }) => hand.map((card) => card.|', CARD],
  [inMove('const { points, | } = s'), 'hand opponentCard'],
  [inMove('const [first] = s.hand, c: Card = first; c.|'), CARD],
  [inMove('for (const c of s.hand) c.|'), CARD],
  [inMove('[...s.hand].filter(Boolean).at(-1)!.|'), CARD],
  [inMove('s.hand.reduce((sum, c) => sum + c.|, 0)'), CARD],
  [inMove('s.hand.sort((a, b) => b.|)'), CARD],
  [inMove('s.hand.some(({ r| }) => 1)'), CARD],
  [`function worth(n, card) { card.| }\n${inMove('worth(1, s.opponentCard)')}`, CARD],
  ['export function onResult(r) { r.| }', 'outcome points opponentPoints score'],
  ['export function onResult({ score }) { score.| }', 'wins draws losses'],
  ['export function onResult(r) { if (r.outcome !== "|") {} }', 'win draw loss'],
  [inMove("return '|'"), 'hit stand'],
  ["export const move = (s) => (s.points < 17 ? 'hit' : 's|')", 'hit stand'],
  [inMove("if ('|' === s.hand[0].suit) {}"), SUITS],
  [inMove("switch (s.opponentCard.suit) { case '|': }"), SUITS],
])('%j offers %s', (text, labels) => expect(labelsAt(text)).toBe(labels))

test.each([
  inMove('Math.|'),
  inMove('// s.|'),
  inMove("console.log('s.|')"),
  inMove("return 'hit'|"),
  inMove('s.points.|'),
  inMove('s.hand.|'),
  inMove('s.constructor.|'),
  inMove('[1].map((s) => s.|)'),
  inMove('{ const s = 1; s.| }'),
  inMove('s.hand.map((card, index) => index.|)'),
  inMove('s.hand.reduce((sum) => sum.|)'),
  inMove("s.hand.map(() => '|')"),
  inMove('const a = b, b = a; a.|'),
  inMove('const mine = { h| }'),
  'function again(x) { again(x); x.| }',
  'function other(state) { state.| }',
  'export function move({|}) {}',
  'export function move({ hand,| }) {}',
  'export function move({ hand: c| }) {}',
])('%j offers nothing', (text) => expect(labelsAt(text)).toBe(''))

test('the duel has fields and strings of its own', () => {
  expect(labelsAt(inMove('s.history[i].|'), duel)).toBe('mine theirs')
  expect(labelsAt(inMove("s.role === '|'"), duel)).toBe('attack defend')
  expect(labelsAt(inMove('s.hand[0].|'), duel)).toBe('')
  expect(labelsAt(inMove("return '|'"), duel)).toBe('')
})

test("a field's meaning is in the player's language", () => {
  onTestFinished(() => void (language.current = 'en'))
  language.current = 'ru'
  expect(optionsAt(inMove('s.|'), duel)[0].detail).toBe('Ваши карты по возрастанию.')
})
