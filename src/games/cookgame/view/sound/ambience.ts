import { playSound, type Voice } from '../../../../shell/audio/sounds';
import type { DistrictId } from '../../content/town/shapes';
import { districtAt, propertyAt } from '../../content/town/town';
import { hourOf } from '../../sim/town/clock';
import { lampsAreOn } from '../sky/daylight';
import type { GameSession } from '../store';

const CALLS_PER_SECOND = 0.18;

function repeated(voice: Voice, times: number, gapSeconds: number): Voice[] {
  return Array.from({ length: times }, (_, index) => ({
    ...voice,
    delaySeconds: index * gapSeconds,
  }));
}

const WAVE: Voice = {
  wave: 'noise',
  hertz: 500,
  filter: 'lowpass',
  seconds: 3,
  attackSeconds: 1.2,
  gain: 0.05,
};

// prettier-ignore
const CALLS: Record<DistrictId, Record<'day' | 'night', Voice[]>> = {
  suburb: {
    day: repeated({ wave: 'sine', hertz: 2900, toHertz: 3900, seconds: 0.08, gain: 0.025 }, 3, 0.13),
    night: repeated({ wave: 'triangle', hertz: 4300, seconds: 0.04, gain: 0.015 }, 6, 0.07),
  },
  wharf: {
    day: [WAVE, ...repeated({ wave: 'triangle', hertz: 1500, toHertz: 950, seconds: 0.22, gain: 0.03 }, 3, 0.28)],
    night: [WAVE],
  },
  downtown: {
    day: repeated({ wave: 'square', hertz: 410, seconds: 0.14, gain: 0.012 }, 2, 0.2),
    night: repeated({ wave: 'sine', hertz: 110, toHertz: 50, seconds: 0.18, gain: 0.07 }, 8, 0.46),
  },
};

/** Birds, gulls and distant car horns, now and then, out of doors. */
export function playAmbience(session: GameSession): () => void {
  return session.onFrame(({ seconds }) => {
    const { state } = session;
    if (Math.random() < seconds * CALLS_PER_SECOND && !propertyAt(state.player)) {
      playSound(...CALLS[districtAt(state.player)][lampsAreOn(hourOf(state)) ? 'night' : 'day']);
    }
  });
}
