import * as z from 'zod'
import { isDate } from './dates'

export const id = z.string().regex(/^[\da-f]{12}$/)
export const count = z.int().nonnegative()
export const date = z.string().refine(isDate)
