import { blackjack } from './blackjack'
import { duel } from './duel'

/** Every card game, in the order of the navigation bar. */
export const GAME_SCHEMAS = { duel, blackjack }

export type GameId = keyof typeof GAME_SCHEMAS
export const GAME_IDS = Object.keys(GAME_SCHEMAS) as GameId[]

type TypesOf = { [G in GameId]: NonNullable<(typeof GAME_SCHEMAS)[G]['types']> }

export type Deal<G extends GameId> = TypesOf[G]['deal']
export type Move<G extends GameId> = TypesOf[G]['move']
export type View<G extends GameId> = TypesOf[G]['view']
export type GameEvent<G extends GameId> = TypesOf[G]['event']
export type Advice<G extends GameId> = TypesOf[G]['advice']
export type Review<G extends GameId> = TypesOf[G]['review']
export type Leaks<G extends GameId> = TypesOf[G]['leaks']
export type PuzzleExplanation<G extends GameId> = TypesOf[G]['puzzleExplanation']
export type PuzzleChart<G extends GameId> = TypesOf[G]['puzzleChart']
export type Habits<G extends GameId> = TypesOf[G]['habits']
export type ScriptState<G extends GameId> = TypesOf[G]['scriptState']
export type MistakeKind<G extends GameId> = TypesOf[G]['mistakeKind']
export type Milestone<G extends GameId> = TypesOf[G]['milestone']
