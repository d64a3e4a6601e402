import { clamp } from '../../../../core/maths';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Direction, Placement } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { statusOf } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { placementProblem } from '../../text/refusals';
import { routeLine } from '../building/route';
import { toolInSlot } from '../building/shelves';
import { layoutOf } from '../building/tool';
import { middleOf, tileUnder } from '../camera/areas';
import { anyOf, reaches, type Find } from './landmarks';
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
    return belt && !anyOf(type)(state)
      ? suggest(state, type, [{ type, x: belt.x, y: belt.y, direction }], text)
      : null;
  };
}

function suggestLine(
  state: ReadonlyState,
  slot: string,
  start: Building,
  end: Building,
  text: string,
): Hint {
  const from = tileUnder(middleOf(start));
  const to = {
    x: clamp(from.x, end.x, end.x + end.type.size - 1),
    y: clamp(from.y, end.y, end.y + end.type.size - 1),
  };
  // The line comes in by the side of its goal that is nearer.
  const acrossFirst = Math.abs(to.x - from.x) < Math.abs(to.y - from.y);
  const suggestion = routeLine(state, { type: BUILDINGS.get(slot), from, to, acrossFirst })
    .filter(({ refusal }) => !refusal)
    .map(({ placement }) => placement);
  // The line may have taken the other way round, and the hand must show the way that it took.
  const [first] = suggestion;
  const ranAcross = first ? first.y === from.y : acrossFirst;
  const corner = ranAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const area = suggestion.length > 0 ? boundsOf(suggestion) : footprint(start);
  return { text, slot, area, suggestion, stroke: [from, corner, to] };
}

export function belt(source: Find, target: Find, text: string): Step {
  return (state) => {
    const [from, to] = [source(state), target(state)];
    return from && to && !reaches(from, to) ? suggestLine(state, 'belt', from, to, text) : null;
  };
}

/** Asks for a pipe from a well to the `intake`, until the machine has its mana. */
export function pipe(well: Find, machine: Find, intake: Find, text: string): Step {
  return (state) => {
    const [from, user, to] = [well(state), machine(state), intake(state)];
    return from && user && to && statusOf(state, user).code === 'no-mana'
      ? suggestLine(state, 'pipe', from, to, text)
      : null;
  };
}
