import type { DeepReadonly } from '../../../../core/deep-readonly';
import { playSound, startDrone, type Drone, type Voice } from '../../../../shell/audio/sounds';
import type { Timbre } from '../../../../shell/audio/sources';
import { rumble } from '../../../../shell/input/rumble';
import { caption } from '../../../../shell/ui/messages';
import type { Grade } from '../../content/judge';
import type { Event } from '../../sim/commands';
import { surroundingsOf } from '../../sim/shift/route';
import type { Shift } from '../../sim/state';
import { viewOf } from '../jobs/registry';
import type { SoundLoop } from '../render/scene';
import { hertzOf } from './voices';

/** In semitones from middle C: he is moved, pleased, resigned, and then less so. */
const TUNES: Record<Grade, number[]> = {
  S: [0, 4, 7, 12, 16, 19, 24],
  A: [0, 4, 7, 12],
  B: [0, 4, 7],
  C: [2, 2, 0],
  D: [3, 2, -1],
  F: [-5, -6, -7, -13],
};
const STAMP_DELAY_SECONDS = 0.45;
/** The thump alone would be lost under the music's bass. */
const STAMP: Voice[] = [
  { wave: 'sine', hertz: 130, toHertz: 50, seconds: 0.2, gain: 0.4 },
  { wave: 'noise', hertz: 900, seconds: 0.08, gain: 0.2 },
];

const COINS = [3100, 3900, 3500].map((hertz, coin): Voice => ({
  wave: 'sine',
  hertz,
  seconds: 0.14,
  gain: 0.07,
  delaySeconds: 0.2 + coin * 0.06,
}));

/** How hard a gamepad shakes at a cue. */
const RUMBLES: Record<string, number> = {
  latch: 0.4,
  pop: 0.6,
  loaded: 0.2,
  tear: 0.5,
  'scraped:crumb': 0.6,
  knuckle: 1,
  flip: 0.4,
  'side-ready': 0.25,
  cut: 0.3,
  sliced: 0.4,
};

/** For a step that has come right. */
export const CHIME = [7, 12].map((semitones, beat): Voice => ({
  wave: 'sine',
  hertz: 2 * hertzOf(semitones),
  seconds: 0.35,
  gain: 0.08,
  delaySeconds: 0.12 + beat * 0.09,
}));

function bell(hertz: number): Voice[] {
  return [1, 2.76, 5.4].map((overtone) => ({
    wave: 'sine',
    hertz: hertz * overtone,
    seconds: 1.3 / overtone,
    gain: 0.14 / overtone,
  }));
}

function verdictTune(grade: Grade): Voice[] {
  const notes = TUNES[grade].map((semitones, beat): Voice => ({
    wave: 'triangle',
    hertz: hertzOf(semitones),
    seconds: 0.6,
    gain: 0.13,
    delaySeconds: STAMP_DELAY_SECONDS + 0.2 + beat * 0.15,
  }));
  return [...STAMP.map((voice) => ({ ...voice, delaySeconds: STAMP_DELAY_SECONDS })), ...notes];
}

function voicesOf(event: Exclude<Event, { type: 'cue' }>): Voice[] {
  switch (event.type) {
    case 'opened':
    case 'began':
      return [{ wave: 'noise', hertz: 2200, toHertz: 5200, seconds: 0.18, gain: 0.1 }];
    case 'moved':
      return [{ wave: 'noise', hertz: 500, toHertz: 1100, seconds: 0.16, gain: 0.17 }];
    case 'served':
      return [...bell(1480), ...(event.tip > 0 ? COINS : [])];
    case 'arrived':
      return [...bell(2200), ...bell(1760).map((voice) => ({ ...voice, delaySeconds: 0.12 }))];
    case 'left':
      return [...STAMP, { wave: 'noise', hertz: 700, seconds: 0.25, gain: 0.3 }];
    case 'bought':
      return COINS;
    case 'unscored':
      return [];
    case 'judged':
      return verdictTune(event.grade);
  }
}

export function playEvent(event: Event, shift: DeepReadonly<Shift>): void {
  if (event.type !== 'cue') {
    playSound(...voicesOf(event));
    return;
  }
  const work = shift.tickets[event.ticket]?.works[event.job];
  const sound = work && viewOf(work).sounds?.[event.name];
  playSound(...(sound?.voices(event.amount ?? 1) ?? []));
  if (RUMBLES[event.name]) {
    rumble(RUMBLES[event.name]!);
  }
  if (sound?.caption) {
    caption(sound.caption);
  }
}

function loopsOf(shift: DeepReadonly<Shift>): SoundLoop[] {
  return shift.tickets.flatMap(({ works, status }, ticket) =>
    works.flatMap((work, job) =>
      status !== 'open' || shift.phase !== 'cooking'
        ? []
        : (viewOf(work).loops?.(work, surroundingsOf(shift, ticket, job).station) ?? []),
    ),
  );
}

/** Keeps a drone going for each loop that the kitchen makes. */
export class SoundLoops {
  private readonly drones = new Map<Timbre, Drone>();

  follow(shift: DeepReadonly<Shift>): void {
    const loops = loopsOf(shift).sort((a, b) => b.gain - a.gain);
    for (const { timbre } of loops) {
      this.drones.set(timbre, this.drones.get(timbre) ?? startDrone(timbre));
    }
    for (const [timbre, drone] of this.drones) {
      drone.set(loops.find((loop) => loop.timbre === timbre) ?? { gain: 0 });
    }
  }

  stop(): void {
    this.drones.forEach((drone) => drone.stop());
    this.drones.clear();
  }
}
