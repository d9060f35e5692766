/** The penalty points that the defender takes. */
export function damage(attack: number, defence: number): number {
  return Math.max(0, attack - defence)
}
