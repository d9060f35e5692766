export const playOut = {
  settled: 'The duel is decided.',
  youWin: 'You have won, whatever is played now.',
  wins: (name: string) => `${name} has won, whatever is played now.`,
  draw: 'It is a draw, whatever is played now.',
  how: 'The cards that are left are played at random.',
  finish: 'Finish now',
}
