import type { JobName } from '../../shared/app/calls'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { slotsCalls, WalletPosition } from '../../shared/slots/calls'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import { betLadder, type Machine } from '../../shared/slots/machine'
import { freshSeed } from '../platform/random'
import type { RunningJobs } from '../platform/threads/running-jobs'
import type { ProfileFile } from '../players/profile'
import type { exactOdds } from './engine/odds'
import { spinDetails } from './engine/spin-details'
import { oddsThread } from './odds-thread'
import { sampleOutlook } from './sample-sessions'
import { SlotSession } from './session'
import { withSlotThreads } from './slot-threads'
import { playerWalletStore, practiceWalletStore, type WalletStore } from './wallet-store'

/** The build works these out: see `electron.vite.config.ts`. */
declare const DEFAULT_MACHINE_ODDS: ReturnType<typeof exactOdds>

/** A session needs its odds only once, so their thread is stopped straight afterwards. */
async function createSession(machine: Machine, store: WalletStore): Promise<SlotSession> {
  const thread = oddsThread()
  return new SlotSession(machine, await thread.call('odds', machine).finally(() => thread.stop()), store)
}

/** Refuses a bet that the machine does not list. */
export function checkBet({ machine, bet }: { machine: Machine; bet: number }): void {
  if (!betLadder(machine).includes(bet)) throw new Refusal('illegal')
}

interface Dependencies {
  profile: ProfileFile
  jobs: RunningJobs<JobName>
}

export function slotsHandlers({ profile, jobs }: Dependencies): Handlers<typeof slotsCalls> {
  const sessions: Partial<Record<WalletPosition['walletKind'], SlotSession>> = {}
  const sessionFor = ({ walletKind }: Pick<WalletPosition, 'walletKind'>): SlotSession => {
    if (!sessions[walletKind]) throw new Refusal('stale')
    return sessions[walletKind]
  }
  return {
    'slots:open': () =>
      (sessions.own ??= new SlotSession(
        DEFAULT_MACHINE,
        DEFAULT_MACHINE_ODDS,
        playerWalletStore(profile),
      )).open(),
    'slots:practise': async ({ machine, bet }) =>
      (sessions.practice = await createSession(machine, practiceWalletStore(bet))).open(),
    'slots:openPractice': () => sessionFor({ walletKind: 'practice' }).open(),
    'slots:bet': ({ bet, ...at }) => sessionFor(at).chooseBet(at, bet),
    'slots:spin': ({ bet, ...at }) => sessionFor(at).spin(at, bet),
    'slots:jump'({ bet, target, ...at }) {
      const session = sessionFor(at)
      return session.jump(at, bet, target, () =>
        jobs.run('jump', (signal) =>
          withSlotThreads({ machine: session.machine, bet, most: 1, signal }, ([thread]) =>
            thread.call('findSpin', { target, seed: freshSeed() }),
          ),
        ),
      )
    },
    'slots:outlook'({ walletKind, bankroll, bet }) {
      const plan = { machine: sessionFor({ walletKind }).machine, bankroll, bet }
      checkBet(plan)
      return jobs.run('estimate', (signal) => sampleOutlook(plan, signal))
    },
    'slots:seen': (at) => sessionFor(at).seen(at),
    'slots:refill': (at) => sessionFor(at).refill(at),
    'slots:replay': ({ record }) => spinDetails(record),
  }
}
