import { CROPS } from '../../../content/recipes';
import { idle, type Status, stopped, wakeIdle } from '../../behaviour';
import { contains, type Point } from '../../map/geometry';
import { buildingsIn } from '../../map/grid';
import type { Building, ReadonlyState, State } from '../../state';
import { plotKey, plotOf } from './soil';

export function dueCrop(state: ReadonlyState, point: Point): string {
  return CROPS[state.laws.forest.plots.get(plotKey(state, point))?.turn ?? 0]!.id;
}

/** The planters that are set to the crop that a plot is due for. */
export function dueSowers(state: ReadonlyState, point: Point): Building[] {
  const plot = plotOf(point);
  const due = dueCrop(state, point);
  return buildingsIn(state, plot).filter(
    ({ recipe, x, y }) => recipe?.id === due && contains(plot, x, y),
  );
}

export function whyOutOfTurn(state: ReadonlyState, planter: Building): Status | null {
  const item = dueCrop(state, planter);
  if (planter.recipe!.id === item) {
    return null;
  }
  return dueSowers(state, planter).length > 0
    ? idle({ code: 'out-of-turn', item })
    : stopped({ code: 'unsown', item });
}

/** The turn passes as a crop is sown and not as it is reaped, so all three can grow at once. */
export function passTurn(state: State, planter: Building): void {
  const plot = state.laws.forest.plots.get(plotKey(state, planter))!;
  plot.turn = ((plot.turn ?? 0) + 1) % CROPS.length;
  wakeIdle(state, dueSowers(state, planter));
}
