import { expect, it } from 'vitest'
import { History } from '../../src/renderer/lab/history.svelte'

/** Edits a draft that is only a name. A name that ends in a full stop is a change of its own, and null leaves the field. */
function edited(...names) {
  const history = new History()
  let draft = { name: '' }
  for (const name of names) {
    if (name === null) history.endTyping()
    else history.record(draft, (draft = { name }), !name.endsWith('.'))
  }
  const walk = (direction) => {
    const seen = []
    for (let next; (next = history[direction](draft));) seen.push((draft = next).name)
    return seen
  }
  return { history, walk }
}

it('makes one step of the typing in a field, and one of each other change', () => {
  const { walk } = edited('a', 'ab', null, 'abc', 'pasted.', 'pasted.', 'x', 'xy')
  expect(walk('undo')).toEqual(['pasted.', 'abc', 'ab', ''])
  expect(walk('redo')).toEqual(['ab', 'abc', 'pasted.', 'xy'])
})

it('makes no step of typing that ends where it began', () => {
  expect(edited('a', null, 'ab', 'a').walk('undo')).toEqual([''])
  expect(edited('a', null, 'ab', 'a', 'ac').walk('undo')).toEqual(['a', ''])
})

it('forgets what could be redone once there is a new change', () => {
  const { history, walk } = edited('a')
  walk('undo')
  history.record({ name: '' }, { name: 'b' }, true)
  expect([history.canUndo, history.canRedo]).toEqual([true, false])
})
