import * as z from 'zod';
import { create } from 'zustand';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { clamp } from '../../../../core/maths';
import { createRandom, nextInteger, pick } from '../../../../core/random';
import { playNotes, playSound, type Voice } from '../../../../shell/audio/sounds';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import { notify } from '../../../../shell/ui/messages';
import { isLastTicket } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { hertzOf } from './voices';

interface Programme {
  name: string;
  beatSeconds: number;
  beatsInBar: number;
  /** One a bar, in semitones from middle C. The first note of each is its root. */
  chords: readonly (readonly number[])[];
  /** The beats on which the chord is struck, and those on which the tune may move. */
  strums: readonly number[];
  rhythms: readonly (readonly number[])[];
  lead: 'sine' | 'triangle';
}

const [C, D_MINOR, E_MINOR, F, G7, A_MINOR, A7, F_MINOR] = [
  [0, 4, 7],
  [2, 5, 9],
  [4, 7, 11],
  [5, 9, 12],
  [7, 11, 14, 17],
  [9, 12, 16],
  [9, 13, 16],
  [5, 8, 12],
] as const;

// prettier-ignore
const PROGRAMMES: readonly Programme[] = [
  { name: 'The Light Programme', beatSeconds: 0.52, beatsInBar: 4, lead: 'triangle', chords: [C, A_MINOR, D_MINOR, G7, C, A7, D_MINOR, G7, F, F_MINOR, E_MINOR, A7, D_MINOR, G7, C, C], strums: [1, 3], rhythms: [[0, 1, 1.66, 2], [0, 1.66, 2, 3], [0, 0.66, 1, 2.66], [0, 2]] },
  { name: 'Radio Ipanema', beatSeconds: 0.44, beatsInBar: 4, lead: 'sine', chords: [D_MINOR, G7, C, F, D_MINOR, G7, E_MINOR, A7], strums: [0, 1.5, 3], rhythms: [[0, 1.5, 2.5], [0.5, 1.5, 3], [0, 1, 1.5, 2.5, 3.5], [0]] },
  { name: 'Tea Dance', beatSeconds: 0.58, beatsInBar: 3, lead: 'sine', chords: [C, E_MINOR, F, C, D_MINOR, A_MINOR, D_MINOR, G7, C, E_MINOR, F, F_MINOR, C, G7, C, C], strums: [1, 2], rhythms: [[0, 2], [0, 1, 2], [0, 1.5, 2], [0]] },
];

const STORAGE_KEY = 'toastsim:wireless';
const PHRASE_BARS = 4;
const LOOKAHEAD_SECONDS = 0.25;
/** A number goes round this many times, and then the band plays another. */
const CHORUSES = 2;

/** The programme that is tuned in. One past the last is off. */
const useDial = create<number>(() =>
  z.int().min(0).max(PROGRAMMES.length).catch(0).parse(readLocal(STORAGE_KEY)),
);

export function useProgrammeName(): string {
  return PROGRAMMES[useDial()]?.name ?? 'Off';
}

export function tuneWireless(): void {
  const dial = (useDial.getState() + 1) % (PROGRAMMES.length + 1);
  useDial.setState(dial, true);
  writeLocal(STORAGE_KEY, dial);
  playSound({ wave: 'noise', hertz: 900, toHertz: 2600, resonance: 6, seconds: 0.3, gain: 0.12 });
  notify({ text: `The wireless: ${PROGRAMMES[dial]?.name ?? 'off'}`, topic: 'wireless' });
}

function note(
  wave: Programme['lead'],
  semitones: number,
  delaySeconds: number,
  seconds: number,
  gain: number,
): Voice {
  return { wave, hertz: hertzOf(semitones), delaySeconds, seconds, gain, attackSeconds: 0.02 };
}

/** Bass, chords and a tune. Each phrase keeps its shape over new chords, and comes to rest. */
function scoreBar(programme: Programme, bar: number): Voice[] {
  const { chords, beatSeconds, beatsInBar, strums, rhythms, lead } = programme;
  const chord = chords[bar % chords.length]!;
  const number = Math.floor(bar / (chords.length * CHORUSES));
  const random = createRandom(programme.name, number, bar % PHRASE_BARS);
  const beats =
    bar % PHRASE_BARS === PHRASE_BARS - 1 ? rhythms.at(-1)! : pick(random, rhythms.slice(0, -1));
  const ladder = [0, 12, 24]
    .flatMap((octave) => chord.map((tone) => (tone % 12) + octave))
    .filter((tone) => tone >= 7)
    .sort((a, b) => a - b);
  let rung = nextInteger(random, 1, 3);
  const tune = beats.map((beat, index) => {
    rung = clamp(rung + pick(random, [-1, 1]), 0, 4);
    return note(
      lead,
      ladder[rung]!,
      beat * beatSeconds,
      ((beats[index + 1] ?? beatsInBar) - beat + 0.8) * beatSeconds,
      0.06,
    );
  });
  const root = (chord[0]! % 12) - 24;
  const bass = (beatsInBar === 4 ? [0, 2] : [0]).map((beat) =>
    note('triangle', root + (beat && 7), beat * beatSeconds, 2 * beatSeconds, 0.1),
  );
  const comping = strums.flatMap((beat) =>
    chord
      .slice(0, 3)
      .map((tone) => note('sine', ((tone + 5) % 12) - 5, beat * beatSeconds, beatSeconds, 0.022)),
  );
  return [...bass, ...comping, ...tune];
}

/** The red wireless on the counter. It keeps time by the frames, so it stops when the game does. */
export class Wireless {
  private bar = 0;
  private secondsToBar = 0;

  play(seconds: number, { shift }: DeepReadonly<State>): void {
    // Somebody switches it off for the last ticket.
    const programme = isLastTicket(shift.menu) ? undefined : PROGRAMMES[useDial.getState()];
    this.secondsToBar -= seconds;
    if (programme && seconds > 0 && this.secondsToBar < LOOKAHEAD_SECONDS) {
      const wait = Math.max(0, this.secondsToBar);
      playNotes(
        ...scoreBar(programme, this.bar++).map((voice) => ({
          ...voice,
          delaySeconds: wait + voice.delaySeconds!,
        })),
      );
      this.secondsToBar = wait + programme.beatSeconds * programme.beatsInBar;
    }
  }
}
