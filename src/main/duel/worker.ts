import { serve } from '../platform/threads/thread'
import { solverTasks } from './tasks'

serve(solverTasks)
