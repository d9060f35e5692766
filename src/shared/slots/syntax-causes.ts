import type { SyntaxCause } from './machine'

/** In English, for both the command line and the window's English messages. */
export const SYNTAX_CAUSES: Record<SyntaxCause, string> = {
  comma: 'a comma is missing before this',
  colon: 'a colon is missing before this',
  key: 'a key in double quotes must come here',
  value: 'a value must come here',
  unclosed: 'a bracket, a quote or a comment is not closed',
  'too-deep': 'the brackets are nested too deeply',
  unexpected: 'this does not belong here; text takes straight double quotes, and numbers a decimal point',
}
