import { Vector3 } from 'three';
import { clamp } from '../../../../core/maths';
import { lighting } from '../meshes/material';
import { bytesOf } from '../meshes/paint';
import type { Triple } from '../meshes/primitives';

interface Moment {
  hour: number;
  sky: Triple;
  ground: Triple;
  key: Triple;
  horizon: string;
  zenith: string;
  glow: number;
}

type Light = Omit<Moment, 'hour'>;

const DAY: Light = {
  sky: [0.8, 0.79, 0.91],
  ground: [0.87, 0.8, 0.85],
  key: [0.2, 0.2, 0.08],
  horizon: '#ffe9dc',
  zenith: '#5cc4f5',
  glow: 0,
};
const GOLDEN: Light = {
  sky: [0.74, 0.63, 0.8],
  ground: [0.76, 0.58, 0.64],
  key: [0.38, 0.26, 0.02],
  horizon: '#ffc596',
  zenith: '#c78fe0',
  glow: 0.3,
};
const TWILIGHT: Light = {
  sky: [0.6, 0.5, 0.74],
  ground: [0.58, 0.42, 0.6],
  key: [0, 0, 0],
  horizon: '#f08fa8',
  zenith: '#5d4aa8',
  glow: 0.85,
};
const NIGHT: Light = {
  sky: [0.31, 0.3, 0.58],
  ground: [0.33, 0.23, 0.48],
  key: [0.85, 0.8, 0.6],
  horizon: '#5a3a8f',
  zenith: '#171447',
  glow: 1,
};

// The key light is out at these two hours, so the swap from sun to lamps can't be seen.
const LAMPS_OFF_HOUR = 5.8;
const LAMPS_ON_HOUR = 19.5;

const MOMENTS: readonly Moment[] = [
  { hour: 0, ...NIGHT },
  { hour: 5, ...NIGHT },
  { hour: LAMPS_OFF_HOUR, ...TWILIGHT },
  { hour: 6.5, ...GOLDEN },
  { hour: 7.8, ...DAY },
  { hour: 17, ...DAY },
  { hour: 18.7, ...GOLDEN },
  { hour: LAMPS_ON_HOUR, ...TWILIGHT },
  { hour: 20.3, ...NIGHT },
  { hour: 24, ...NIGHT },
];

export const zenith = { value: new Vector3() };
const goal = new Vector3();

export function lampsAreOn(hour: number): boolean {
  return hour < LAMPS_OFF_HOUR || hour >= LAMPS_ON_HOUR;
}

export function setDaylight(hour: number): void {
  const next = MOMENTS.findIndex((moment) => moment.hour > hour);
  const [from, to] = [MOMENTS[next - 1]!, MOMENTS[next]!];
  const share = (hour - from.hour) / (to.hour - from.hour);
  const mix = (target: Vector3, start: Triple, end: Triple): Vector3 =>
    target.set(...start).lerp(goal.set(...end), share);
  mix(lighting.skyLight.value, from.sky, to.sky);
  mix(lighting.groundLight.value, from.ground, to.ground);
  mix(lighting.keyLight.value, from.key, to.key);
  mix(lighting.haze.value, bytesOf(from.horizon), bytesOf(to.horizon)).divideScalar(255);
  mix(zenith.value, bytesOf(from.zenith), bytesOf(to.zenith)).divideScalar(255);
  lighting.glow.value = from.glow + (to.glow - from.glow) * share;
  lighting.lampsOn.value = Number(lampsAreOn(hour));
}

/** Where the sun stands when it is let move: up in the east, high in the south, down in the west. */
export function sunAt(hour: number): Vector3 {
  const day = clamp((hour - LAMPS_OFF_HOUR) / (LAMPS_ON_HOUR - LAMPS_OFF_HOUR), 0, 1) * Math.PI;
  return new Vector3(0.85 * Math.cos(day), 0.42 + 0.45 * Math.sin(day), 0.5).normalize();
}
