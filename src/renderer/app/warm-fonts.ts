/** The first text in a font costs far more to lay out than the rest. This pays that cost when nothing waits for it. */
export function warmFont(token: '--text-font' | '--title-font' | '--code-font'): void {
  const sample = document.body.appendChild(document.createElement('p'))
  sample.style.fontFamily = `var(${token})`
  sample.append('Parlour 21')
  sample.getBoundingClientRect()
  sample.remove()
}

// While the page waits for its state. So this file must be imported before anything that waits.
queueMicrotask(() => {
  warmFont('--text-font')
  warmFont('--title-font')
})
