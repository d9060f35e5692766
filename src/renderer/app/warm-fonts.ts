// The first text to be laid out costs far more than the rest, since the fonts are unpacked for it. This pays
// that cost while the page waits for its state, and so must be imported before anything that waits.
queueMicrotask(() => {
  const sample = document.createElement('p')
  const title = document.createElement('h2')
  sample.append('Parlour 21', title)
  title.append('Parlour 21')
  document.body.append(sample)
  sample.getBoundingClientRect()
  sample.remove()
})
