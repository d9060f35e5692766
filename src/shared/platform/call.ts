import * as z from 'zod'

/** One call from the page to the main process: the schema of its input, and the type of its output. */
export interface Call<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  input: Schema
  output?: Output
}

interface Declaration<Schema extends z.ZodType> {
  gives<Output>(): Call<Schema, Output>
}

/** Declares a call whose input has exactly these fields. */
export function takes<Shape extends z.ZodRawShape>(
  shape: Shape,
): Declaration<z.ZodObject<Shape, z.core.$strict>> {
  return { gives: () => ({ input: z.strictObject(shape) }) }
}

/** Declares a call with no input. */
export function gives<Output>(): Call<z.ZodUndefined, Output> {
  return { input: z.undefined() }
}

export type OutputOf<C> = C extends Call<z.ZodType, infer Output> ? Output : never

export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
    droppedPaths: readonly string[],
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}
