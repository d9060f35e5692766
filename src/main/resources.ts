import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** This file lies two folders below the project's root both as source and once built. */
export function resourcePath(name: string): string {
  return join(import.meta.dirname, '../../resources', name)
}

export function readResource(name: string): Uint8Array {
  return readFileSync(resourcePath(name))
}
