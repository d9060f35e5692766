import { serve } from '../platform/threads/thread'
import { tableTasks } from './tasks'

serve(tableTasks)
