import type { ReadonlyState } from '../../../sim/state';
import type { GroundPainter } from '../../render/ground';
import { paintBoundaries } from './boundaries';
import { paintDeposits } from './deposits';
import { paintPools } from './pools';
import { paintGrain, paintTerrain } from './terrain';

export function createGroundPainter(state: ReadonlyState): GroundPainter {
  return (pen, area, tilePixels) => {
    paintTerrain(pen, area, tilePixels);
    paintDeposits(pen, state, area, tilePixels);
    paintPools(pen, state, area, tilePixels);
    paintBoundaries(pen, area, tilePixels);
    paintGrain(pen);
  };
}
