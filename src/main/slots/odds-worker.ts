import { serve } from '../platform/threads/thread'
import { oddsTasks } from './odds-tasks'

serve(oddsTasks)
