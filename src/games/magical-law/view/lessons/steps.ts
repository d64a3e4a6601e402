import type { Area } from '../../content/lands';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Direction, Placement } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import type { Building, ReadonlyState } from '../../sim/state';
import { placementProblem } from '../../text/refusals';
import { toolInSlot } from '../building/shelves';
import { layoutOf } from '../building/tool';
import { anyOf, fedBy, type Find } from './landmarks';
import { siteFor } from './sites';

/** One hint, at the place where the hand should go. */
export interface Hint {
  text: string;
  /** The toolbar slot that it needs. */
  slot: string | null;
  area: Area;
  suggestion: Placement[];
  /** The tiles that a drag should pass: its start, its corner and its end. */
  stroke: Point[];
}

/** Null once the step has been taken. Steps read only the world, so they survive undo and reload. */
export type Step = (state: ReadonlyState) => Hint | null;

export function firstOf(...steps: Step[]): Step {
  return (state) => steps.reduce<Hint | null>((hint, step) => hint ?? step(state), null);
}

/** Steps that are needless once the machine is being fed, however that came about. */
export function untilFed(machine: Find, ...steps: Step[]): Step {
  return (state) => {
    const building = machine(state);
    return building?.recipe && building.inputs.length > 0 ? null : firstOf(...steps)(state);
  };
}

/** Says something about a building, for as long as it `applies`. */
export function remark(
  about: Find,
  text: string,
  applies: (building: Building, state: ReadonlyState) => boolean = () => true,
): Step {
  return (state) => {
    const building = about(state);
    return building && applies(building, state)
      ? { text, slot: null, area: footprint(building), suggestion: [], stroke: [] }
      : null;
  };
}

function suggest(state: ReadonlyState, slot: string, suggestion: Placement[], text: string): Hint {
  const area = boundsOf(suggestion);
  const refusal = placementProblem(state, suggestion[0]!);
  return { text: refusal ? `${text} ${refusal}` : text, slot, area, suggestion, stroke: [] };
}

/** Asks for a building or a circle: at one of the `spots` if that suits, or else near its `partner`. */
export function place(
  wanted: Find,
  slot: string,
  spots: [number, number][],
  text: string,
  partner?: Find,
): Step {
  return (state) => {
    if (wanted(state)) {
      return null;
    }
    const layout = layoutOf(toolInSlot(slot));
    const planned = spots.map(([x, y]) => ({ x, y }));
    const site = siteFor(state, layout, planned, partner?.(state));
    return site
      ? suggest(state, slot, site, text)
      : { text, slot, area: { ...boundsOf(layout), ...planned[0] }, suggestion: [], stroke: [] };
  };
}

/** Asks for a splitter or a filter, part of the way along the belt that leaves a building. */
export function dropOnBelt(source: Find, type: string, direction: Direction, text: string): Step {
  return (state) => {
    const belts = source(state)?.outputs[0]?.belts ?? [];
    const belt = belts[Math.floor(0.6 * belts.length)];
    return belt && !anyOf(type, fedBy(source))(state)
      ? suggest(state, type, [{ type, x: belt.x, y: belt.y, direction }], text)
      : null;
  };
}
