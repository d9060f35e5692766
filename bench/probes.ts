// Ways to time the running app from inside.
import type { ElectronApplication, Page } from '@playwright/test'
import type { Bridge, CallName, Input, Output } from '../src/shared/contract'

/** Calls the main process from the page, and keeps how long each kind of call took there and back. */
export class Caller {
  readonly times: Partial<Record<CallName, number[]>> = {}

  constructor(private readonly page: Page) {}

  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const { reply, time } = await this.page.evaluate(
      async ([name, input]) => {
        const { parlour } = globalThis as unknown as { parlour: Bridge }
        const start = performance.now()
        const reply = await parlour.call(name as CallName, input as never)
        return { reply, time: performance.now() - start }
      },
      [name, input] as unknown[],
    )
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.refusal}`)
    ;(this.times[name] ??= []).push(time)
    return reply.value as Output<Name>
  }
}

/** The gaps between the window's frames while `work` goes on, in milliseconds. */
export async function framesDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const watch = { times: [] as number[], on: true }
    void (async () => {
      while (watch.on) watch.times.push(await new Promise(requestAnimationFrame))
    })()
    return watch
  })
  await work()
  const times = await watch.evaluate((watch) => ((watch.on = false), watch.times))
  return times.slice(1).map((time, index) => time - times[index])
}

/** The longest that the main process went without a turn of its event loop while `work` went on, in milliseconds. */
export async function stallDuring(
  electron: ElectronApplication,
  work: () => Promise<unknown>,
): Promise<number> {
  const delays = await electron.evaluateHandle(() => {
    const histogram = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    histogram.enable()
    return histogram
  })
  await work()
  return delays.evaluate((histogram) => (histogram.disable(), histogram.max / 1e6))
}

/** From a click on the navigation bar to the end of the frame that first draws `selector`. */
export function openingTime(page: Page, screen: string, selector: string): Promise<number> {
  const link = page.getByRole('navigation').getByRole('button', { name: screen, exact: true })
  return link.evaluate(async (button: HTMLElement, selector) => {
    const [start, last] = [performance.now(), document.querySelector('main')]
    button.click()
    do {
      await new Promise(requestAnimationFrame)
      if (performance.now() - start > 30_000) throw new Error(`${selector} never appeared`)
    } while (last?.isConnected || !document.querySelector(`main ${selector}`))
    await new Promise((drawn) => setTimeout(drawn))
    return performance.now() - start
  }, selector)
}
