import { playNotes } from '../../../../shell/audio/sounds';
import type { DistrictId } from '../../content/town/shapes';
import { districtAt } from '../../content/town/town';
import type { ReadonlyState } from '../../sim/state/state';
import { hourOf } from '../../sim/town/clock';
import { lampsAreOn } from '../sky/daylight';
import type { GameSession } from '../store';
import { pitch } from './effects';

interface Tune {
  stepSeconds: number;
  /** One chord to a bar, in semitones from middle C. */
  chords: readonly (readonly number[])[];
  /** Which note of the chord the melody takes at each step of two bars; a dot is a rest. */
  melody: string;
}

const STEPS_PER_BAR = 8;
const NIGHT_SLOWING = 1.35;

// prettier-ignore
const TUNES: Record<DistrictId | 'chase', Tune> = {
  suburb: { stepSeconds: 0.27, melody: '2.1.0.123.2..1..', chords: [[0, 4, 7, 12], [-3, 0, 4, 9], [2, 5, 9, 12], [-5, 2, 5, 11], [0, 4, 7, 11], [5, 9, 12, 16], [2, 6, 9, 12], [-5, 2, 7, 11]] },
  wharf: { stepSeconds: 0.25, melody: '2.22.1..0.12.3..', chords: [[2, 5, 9, 14], [2, 5, 9, 14], [0, 4, 7, 12], [0, 4, 7, 12], [-2, 2, 5, 10], [0, 4, 7, 12], [2, 5, 9, 14], [-3, 1, 4, 9]] },
  downtown: { stepSeconds: 0.23, melody: '3..2..1..2.3..0.', chords: [[5, 9, 12, 16], [4, 7, 11, 14], [2, 5, 9, 12], [0, 4, 7, 11]] },
  chase: { stepSeconds: 0.13, melody: '0120123210123.3.', chords: [[-3, 0, 4, 9], [-2, 2, 5, 10], [-3, 0, 4, 9], [-4, 2, 4, 11]] },
};

function playStep({ chords, melody }: Tune, step: number, delaySeconds: number): void {
  const chord = chords[Math.floor(step / STEPS_PER_BAR) % chords.length]!;
  const note = chord[Number(melody[step % melody.length])];
  if (note !== undefined) {
    playNotes({ wave: 'sine', hertz: pitch(note + 12), seconds: 0.45, gain: 0.035, delaySeconds });
  }
  if (step % 4 === 0) {
    const bass = chord[step % STEPS_PER_BAR === 0 ? 0 : 2]!;
    playNotes({
      wave: 'triangle',
      hertz: pitch(bass - 24),
      seconds: 0.5,
      gain: 0.07,
      delaySeconds,
    });
  } else if (step % 2 === 0) {
    playNotes({ wave: 'noise', hertz: 6000, seconds: 0.05, gain: 0.012, delaySeconds });
  }
}

function tuneFor(state: ReadonlyState): Tune {
  if (state.police.wanted > 0) {
    return TUNES.chase;
  }
  const tune = TUNES[districtAt(state.player)];
  return lampsAreOn(hourOf(state))
    ? { ...tune, stepSeconds: tune.stepSeconds * NIGHT_SLOWING }
    : tune;
}

/** Lift music for each district. Notes are booked a little ahead, so slow frames keep the beat. */
export function playMusic(session: GameSession): () => void {
  const aheadSeconds = 0.3;
  let step = 0;
  let dueSeconds = 0;
  return session.onFrame(({ seconds }) => {
    dueSeconds = Math.max(0, dueSeconds - seconds);
    const tune = tuneFor(session.state);
    while (seconds > 0 && dueSeconds < aheadSeconds) {
      playStep(tune, step++, dueSeconds);
      dueSeconds += tune.stepSeconds;
    }
  });
}
