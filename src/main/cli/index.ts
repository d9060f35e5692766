import { Command } from 'commander'
import { description, version } from '../../../package.json'
import { addArenaCommands } from './arena'
import { addDuelCommands } from './duel'
import { addSlotsCommands } from './slots'
import { UserError } from './terminal'

const program = new Command('parlour').description(description).version(version)
addSlotsCommands(program)
addDuelCommands(program)
addArenaCommands(program)

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof UserError)) throw error
  program.error(`error: ${error.message}`)
}
