import { serve } from '../platform/threads/thread'
import { tasks } from './tasks'

serve(tasks)
