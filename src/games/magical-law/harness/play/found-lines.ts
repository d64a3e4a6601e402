import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { GATE } from '../../content/tuning';
import { askedAs } from '../../sim/gate/demands';
import { StallTracer } from '../../sim/inspection/causes';
import { supplyOf } from '../../sim/inspection/supply';
import { statusOf } from '../../sim/machines/behaviours';
import type { Building, State } from '../../sim/state';
import type { Delivery } from './plans';

/** A line that a loaded game already has. */
export interface FoundLine {
  goal: Delivery & { land: LandId };
  /** Its last machine, if that could be turned to another use. */
  maker: Building | null;
}

const GREAT_GOODS = [
  ...GATE.tiers.flatMap(({ goods }) => Object.keys(goods)),
  ...Object.values(GATE.offerings),
  ...Object.keys(GATE.walkerGoods),
];

function linesInto(state: State, site: Building): FoundLine[] {
  const { role: to } = site.type;
  if (to !== 'gate' && to !== 'anchor' && to !== 'cradle') {
    return [];
  }
  return [...new Set(GREAT_GOODS.map((id) => askedAs(state, id)))]
    .filter((item) => {
      const { givers, bearing } = supplyOf(state, site, item);
      return (
        givers.length > 0 &&
        (bearing.length > 0 || !new StallTracer(state).whyUnsupplied(site, item))
      );
    })
    .map((item) => ({ goal: { item, to, land: site.land! }, maker: null }));
}

/** Twins in the Mirror are left alone: what one of them gives still has to be sorted. */
function lineOutOf(state: State, maker: Building): FoundLine[] {
  const { recipe, gives, land, outputs } = maker;
  const item = (recipe ?? gives)?.id ?? '';
  const isStocking = outputs.length === 1 && outputs[0]!.target?.type.role === 'store';
  const isSound = isStocking && statusOf(state, maker).kind !== 'stopped';
  return isSound && ITEMS.find(item) && (land !== 'mirror' || recipe?.steady)
    ? [{ goal: { item, land: land! }, maker }]
    : [];
}

export function findLines(state: State): FoundLine[] {
  return [...state.works].flatMap((each) => [...linesInto(state, each), ...lineOutOf(state, each)]);
}
