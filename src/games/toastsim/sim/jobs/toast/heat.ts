import { clamp, cos, smoothstep, TAU } from '../../../../../core/maths';
import { createRandom } from '../../../../../core/random';
import { SLICE } from '../../../content/jobs/toast/breads';
import { HEAT_VARIATION } from '../../../content/jobs/toast/toaster';
import { drawField, noiseField, type Field } from '../../parts/field';
import { statistics } from '../../parts/statistics';
import { outlineOf } from './outline';
import { thicknessAt, type Slice } from './slice';

const GUARD_WIRES = 5;
/** In standard deviations. */
const COLDEST = -2.7;
const HOTTEST = 2.2;

// These follow from what a slice saves, so they are only kept to spare the work.
const patterns = new WeakMap<Slice, Field>();
const exposures = new WeakMap<Slice, { power: number; field: Field }>();

/** Hot in the middle, cool at the rim and behind the guard wires, and blotched by the crumb. */
function drawPattern(slice: Slice): Field {
  const random = createRandom(slice.grain, 'heat');
  const blotches = noiseField(SLICE.cells, 6, random);
  const freckles = noiseField(SLICE.cells, 17, random);
  const wires = Array.from({ length: SLICE.cells }, (_, column) =>
    smoothstep(0.6, 1, cos((column / SLICE.cells) * GUARD_WIRES * TAU)),
  );
  const pattern = drawField(SLICE.cells, (u, v) => {
    const rim = (u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5);
    return -9 * rim - 0.4 * wires[Math.floor(u * SLICE.cells)]!;
  }).map((heat, cell) => heat + 0.7 * blotches[cell]! + 0.65 * freckles[cell]!);
  const { mean, stdev } = statistics(pattern, outlineOf(slice.bread).mask);
  return pattern.map((heat) => clamp((heat - mean) / stdev, COLDEST, HOTTEST));
}

/** Each cell's share of the toaster's heat. Thin bread takes it faster than thick. */
export function exposureOf(slice: Slice, power: number): Field {
  const known = exposures.get(slice);
  if (known?.power === power) {
    return known.field;
  }
  const pattern = patterns.get(slice) ?? drawPattern(slice);
  const variation = HEAT_VARIATION.base + HEAT_VARIATION.perPower * power;
  const rows = Array.from({ length: SLICE.cells }, (_, row) =>
    Math.sqrt(SLICE.thickness / thicknessAt(slice, row / (SLICE.cells - 1))),
  );
  const field = pattern.map(
    (heat, cell) => (1 + heat * variation) * rows[Math.floor(cell / SLICE.cells)]!,
  );
  patterns.set(slice, pattern);
  exposures.set(slice, { power, field });
  return field;
}
