import module from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

/** Electron's Node has this. The project's types are those of Node 20, which the command line must run on. */
type CachingModule = typeof module & { enableCompileCache(folder: string): void }

/** Has V8 keep the main process's compiled code from one start to the next, beside that of the page. */
export function cacheCompiledCode(): void {
  const caching = module as CachingModule
  caching.enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'))
}
