import type { Command } from 'commander'

export function addDuelCommands(program: Command): void {
  void program
}
