import { serve } from '../thread'
import { oddsTasks } from './odds-tasks'

serve(oddsTasks)
