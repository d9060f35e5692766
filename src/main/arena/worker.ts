import encoding from 'quickjs-wasi/encoding.so?asset'
import wasm from 'quickjs-wasi/quickjs.wasm?asset'
import structuredClone from 'quickjs-wasi/structured-clone.so?asset'
import { serve } from '../platform/threads/thread'
import { arenaTasks } from './tasks'

serve(arenaTasks({ wasm, extensions: { encoding, 'structured-clone': structuredClone } }))
