import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { isSameBuilding } from '../../sim/building/siting';
import type { Placement } from '../../sim/commands';
import type { Cut } from '../../sim/planning/rehearsal';
import { buildingAt, whyNotPlace, type Handover } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { explain } from '../../text/refusals';

/** Something about to be built, and why it can't be, if it can't. */
export interface Ghost {
  placement: Placement;
  refusal: string | null;
  needless?: boolean;
  /** It can be built, but will not do what the drag seems to mean. */
  caution?: string;
}

/** What letting go would do. */
export interface Plan {
  ghosts: Ghost[];
  /** For removing and copying. */
  selection: { area: Area; buildings: Building[] } | null;
  /** Where it would break a working line. */
  cuts?: Cut[];
  /** Where it would pass goods by touch. */
  handovers?: Handover[];
  note: string;
  troubled: boolean;
  /** Its goods would arrive as waste. That may be meant, so it is told and not refused. */
  spoils?: boolean;
}

export function ghostOf(state: ReadonlyState, placement: Placement): Ghost {
  const standing = buildingAt(state, placement.x, placement.y);
  // Laying a thing over its very like is how a line is extended or a paste mended, and no fault.
  const same = standing !== undefined && isSameBuilding(standing, placement);
  const why = whyNotPlace(state, placement);
  // What the stock can't pay for yet is built as a ghost that waits.
  const refusal = why && why.code !== 'unaffordable' ? explain(why) : null;
  return { placement, refusal: same ? null : refusal, needless: same && refusal !== null };
}

/** What would really be built. */
export function buildable(ghosts: readonly Ghost[]): Placement[] {
  return ghosts
    .filter(({ refusal, needless }) => !refusal && !needless)
    .map(({ placement }) => placement);
}

/** Faster belts that a layout merely runs along are left as they are. A layout that lies wholly on belts means to slow them. */
export function sparingFasterBelts(state: ReadonlyState, ghosts: Ghost[]): Ghost[] {
  const slows = ({ placement: { type, x, y, direction } }: Ghost): boolean => {
    const standing = buildingAt(state, x, y);
    const { speed, reach } = BUILDINGS.get(type);
    return (
      speed > 0 && reach === 1 && standing?.direction === direction && standing.type.speed > speed
    );
  };
  const addsAnything = ghosts.some(({ placement: { x, y } }) => !buildingAt(state, x, y));
  return addsAnything ? ghosts.filter((ghost) => !slows(ghost)) : ghosts;
}
