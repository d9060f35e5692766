import type { Command } from 'commander'

export function addArenaCommands(program: Command): void {
  void program
}
