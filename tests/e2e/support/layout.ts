// Measures what is on screen. Each gives a list of faults, which should be empty.

/** Text that is drawn under 11 px, with every transform and SVG's own scaling counted. */
export function smallText(page) {
  return page.evaluate(() => {
    const scaleOfMatrix = ({ a, b, c, d }) => Math.sqrt(Math.abs(a * d - b * c))
    function scaleOf(element) {
      if (!element) return 1
      if (element instanceof SVGGraphicsElement) return scaleOfMatrix(element.getScreenCTM())
      const { transform, scale } = getComputedStyle(element)
      const own = scaleOfMatrix(new DOMMatrix(transform)) * (Math.abs(parseFloat(scale)) || 1)
      return own * scaleOf(element.parentElement)
    }
    const hasText = (element) =>
      element.matches('select, [type=text], [type=number]') ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
    return [...document.body.querySelectorAll(':not(.spoken, .spoken *)')]
      .filter((element) => hasText(element))
      .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .flatMap((element) => {
        const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element)
        return size < 10.95 ? [`${size.toFixed(1)} px: ${element.textContent.trim().slice(0, 40)}`] : []
      })
  })
}

/** Controls that are cut off where no scrolling shows them, and screens that scroll sideways. */
export function outOfReach(page) {
  return page.evaluate(() => {
    const AXES = [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ]
    function isCut(control, [overflow, start, end]) {
      let box = control.getBoundingClientRect()
      for (let parent = control.parentElement; parent; parent = parent.parentElement) {
        const mode = getComputedStyle(parent)[overflow]
        const frame = parent.getBoundingClientRect()
        if (mode === 'auto' || mode === 'scroll') box = frame
        else if (mode !== 'visible' && (box[start] < frame[start] - 1 || box[end] > frame[end] + 1))
          return true
        if (parent.matches('dialog')) break
      }
      return false
    }
    const nameOf = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 40)
    const cut = [...document.querySelectorAll('button, input, select')].filter(
      (control) => control.checkVisibility() && AXES.some((axis) => isCut(control, axis)),
    )
    const wide = [...document.querySelectorAll('nav, dialog[open], .contents, .panels')].filter(
      (area) => area.scrollWidth > area.clientWidth + 1,
    )
    if (document.documentElement.clientWidth < innerWidth) wide.push(document.documentElement)
    // A user's bot may have a name of any length.
    const choices = [...document.querySelectorAll('[role=radiogroup] [data-end]')]
    cut.push(
      ...choices
        .filter((short) => short.offsetWidth > 0)
        .map((short) => short.parentElement)
        .filter((name) => !name.textContent.includes('.js')),
    )
    return [...cut.map((e) => `cut off: ${nameOf(e)}`), ...wide.map((e) => `too wide: ${nameOf(e)}`)]
  })
}
