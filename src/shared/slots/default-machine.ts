import machine from '../../../resources/machine.json'
import type { Machine } from './machine'

export const DEFAULT_MACHINE: Machine = machine
