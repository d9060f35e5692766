import * as z from 'zod'

export const id = z.string().regex(/^[\da-f]{12}$/)
export const count = z.int().nonnegative()
