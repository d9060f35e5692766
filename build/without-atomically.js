// Stands in for atomically, electron-store's writer. The store writes to a draft that Parlour renames itself, so a
// plain write is enough. atomically would busy-wait for a second on EPERM, overlook a write that a full disk cut
// short, and answer SIGTERM by killing the process before the last save.
import { writeFileSync as write } from 'node:fs'

export function writeFileSync(path, data) {
  write(path, data, { flush: true })
}
