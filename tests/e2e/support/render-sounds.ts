// Is bundled and run in the page, since only a browser has Web Audio.
import { BEAT_SECONDS, BEATS, passage } from '../../../src/renderer/slots/score'
import { COLLECTS, FANFARES, PRIZE_SOUNDS, SOUNDS } from '../../../src/renderer/slots/sounds'
import { SOUNDS as CARD_SOUNDS } from '../../../src/renderer/ui/cards/sounds'
import { lengthOf, synthesise } from '../../../src/renderer/ui/synth'

const SAMPLE_RATE = 22_050

/** At full volume. */
async function measure(name, notes) {
  const audio = new OfflineAudioContext(1, Math.ceil(lengthOf(notes) * SAMPLE_RATE), SAMPLE_RATE)
  synthesise(audio.destination, notes, 0, 1)
  const samples = (await audio.startRendering()).getChannelData(0)
  return {
    name,
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    loudness: Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length),
  }
}

const measureAll = (group, sounds) =>
  Promise.all(Object.entries(sounds).map(([name, notes]) => measure(`${group} ${name}`, notes)))

export async function renderSounds() {
  const slot = Object.entries({ SOUNDS, COLLECTS, FANFARES, PRIZE_SOUNDS })
  return {
    cards: await measureAll('cards', CARD_SOUNDS),
    slot: (await Promise.all(slot.map(([group, sounds]) => measureAll(group, sounds)))).flat(),
    music: await measureAll(
      'music',
      BEAT_SECONDS.map((_, level) => passage(BEATS, level)),
    ),
  }
}
