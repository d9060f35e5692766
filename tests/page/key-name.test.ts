import { expect, test } from 'vitest'
import { keyName, zoomStepOf } from '../../src/renderer/ui/key-name'

test.each([
  ['QWERTY', 'h', 'KeyH', 'h'],
  ['Caps Lock', 'T', 'KeyT', 't'],
  ['Dvorak, in the place of T', 'y', 'KeyT', 'y'],
  ['Dvorak, in the place of J', 'h', 'KeyJ', 'h'],
  ['Dvorak, in the place of the semicolon', 's', 'Semicolon', 's'],
  ['Dvorak, in the place of E', '.', 'KeyE', '.'],
  ['Programmer Dvorak with Shift', '7', 'Digit2', '7'],
  ['Russian', 'р', 'KeyH', 'h'],
  ['Hindi, whose vowel signs are marks', 'ा', 'KeyE', 'e'],
  ['Turkish F, in the place of R', 'ı', 'KeyR', 'ı'],
  ['AZERTY without Shift', 'é', 'Digit2', '2'],
  ['AZERTY, in the place of Q', 'a', 'KeyQ', 'a'],
  ['the keypad', '6', 'Numpad6', '6'],
  ['the keypad with NumLock off', 'ArrowRight', 'Numpad6', 'ArrowRight'],
  ['the keypad', 'Enter', 'NumpadEnter', 'Enter'],
  ['any layout', ' ', 'Space', 'Space'],
])('%s: %j', (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name)
})

test.each([
  ['US', '=', 'Equal', 'zoomIn'],
  ['German', '+', 'BracketRight', 'zoomIn'],
  ['German', '-', 'Slash', 'zoomOut'],
  ['German', 'ß', 'Minus', undefined],
  ['French', '-', 'Digit6', 'zoomOut'],
  ['French', 'à', 'Digit0', 'resetZoom'],
  ['Czech', '+', 'Digit1', 'zoomIn'],
  ['Thai', 'ข', 'Minus', 'zoomOut'],
  ['Thai', 'ช', 'Equal', 'zoomIn'],
  ['number pad', '-', 'NumpadSubtract', 'zoomOut'],
  ['number pad', '0', 'Numpad0', 'resetZoom'],
  ['number pad', 'Insert', 'Numpad0', undefined],
])('on the %s layout, Ctrl or Cmd with %s (%s) is %s', (_, key, code, step) => {
  expect(zoomStepOf({ key, code, ctrlKey: true })).toBe(step)
  expect(zoomStepOf({ key, code, metaKey: true })).toBe(step)
  expect(zoomStepOf({ key, code })).toBeUndefined()
  expect(zoomStepOf({ key, code, ctrlKey: true, altKey: true })).toBeUndefined()
})
