import { serve } from '../thread'
import { solverTasks } from './tasks'

serve(solverTasks)
