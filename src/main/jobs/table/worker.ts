import { serve } from '../thread'
import { tableTasks } from './tasks'

serve(tableTasks)
