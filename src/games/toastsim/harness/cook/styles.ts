import * as z from 'zod';
import { idsOf } from '../../sim/parts/ids';

export interface Style {
  /** From a cue to the hand's answer. */
  lagSeconds: number;
  /** A long wait makes the mind wander, which adds up to this much to the lag. */
  lapseSeconds: number;
  /** How far the pointer strays from where it is meant to be, in units. */
  shake: number;
  /** How far off a thing is judged by eye, ear or nose, as a share of its value. */
  misjudgement: number;
  /** How fast it spreads, in units a second. */
  strokeSpeed: number;
  /** The pile's physics is the view's, so a bot pays the time that a person would take. */
  searchSeconds: readonly [least: number, most: number];
  /** It gets on with something else while it waits. */
  overlaps: boolean;
  /** It times the toast and the steak as they would go on a standard day, and does not look. */
  counts?: boolean;
  /** Bad habits, for experiments: idling in the drawer or at the pass, and a fixed time for toast. */
  dawdleSeconds?: number;
  lateSeconds?: number;
  toastSeconds?: number;
}

export const EXPERT: Style = {
  lagSeconds: 0,
  lapseSeconds: 0,
  shake: 0,
  misjudgement: 0,
  strokeSpeed: 8,
  searchSeconds: [2, 3],
  overlaps: true,
};

export const HUMAN: Style = {
  lagSeconds: 0.25,
  lapseSeconds: 0.9,
  shake: 0.03,
  misjudgement: 0.06,
  strokeSpeed: 4.5,
  searchSeconds: [4, 8],
  overlaps: true,
};

export const STYLES = {
  expert: EXPERT,
  human: HUMAN,
  sloppy: {
    ...HUMAN,
    lagSeconds: 0.6,
    lapseSeconds: 1.8,
    shake: 0.06,
    misjudgement: 0.12,
    overlaps: false,
  },
  counter: { ...HUMAN, counts: true },
  serial: { ...EXPERT, overlaps: false },
} satisfies Record<string, Style>;

export const botSchema = z.enum(idsOf(STYLES)).default('expert');
