import wasmPath from '@jitl/quickjs-wasmfile-release-sync/wasm?asset'
import { serve } from '../platform/threads/thread'
import { arenaTasks } from './tasks'

serve(arenaTasks(wasmPath))
