/**
 * The answer to the latest question, for use while a component is being set up. `ask` runs again whenever what
 * it reads changes, and gives undefined when there is nothing to ask. The last answer stays until the next comes.
 */
export function latest<T>(ask: () => Promise<T> | undefined): { readonly current: T | undefined } {
  let current = $state.raw<T>()
  $effect(() => {
    let wanted = true
    void ask()?.then((answer) => {
      if (wanted) current = answer
    })
    return () => (wanted = false)
  })
  return {
    get current() {
      return current
    },
  }
}
