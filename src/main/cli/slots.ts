import type { Command } from 'commander'

export function addSlotsCommands(program: Command): void {
  void program
}
