/** A different name for each contestant: a second `hard` is `hard (2)`. */
export function namesOf(contestants: readonly ({ builtIn: string } | { name: string })[]): string[] {
  const names = new Set<string>()
  for (const contestant of contestants) {
    const own = 'builtIn' in contestant ? contestant.builtIn : contestant.name
    let name = own
    for (let copy = 2; names.has(name); copy++) name = `${own} (${copy})`
    names.add(name)
  }
  return [...names]
}
