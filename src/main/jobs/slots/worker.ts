import { serve } from '../thread'
import { tasks } from './tasks'

serve(tasks)
