import machine from '../../../resources/machine.json' with { type: 'json' }
import type { Machine } from './machine'

export const DEFAULT_MACHINE: Machine = machine
