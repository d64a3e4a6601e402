import { clamp } from '../../../../core/maths';
import { BUILDINGS } from '../../content/buildings';
import { boundsOf } from '../../sim/blueprints/blueprint';
import { square, type Point } from '../../sim/map/geometry';
import { footprint, touching } from '../../sim/map/grid';
import { consequencesOf, rehearse } from '../../sim/planning/rehearsal';
import { buildingAt, statusOf } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { buildingName } from '../../text/names';
import type { Line } from '../building/line';
import { routeLine } from '../building/route';
import { middleOf, tileUnder } from '../camera/areas';
import { reaches, type Find } from './landmarks';
import type { Hint, Step } from './steps';

type Drag = Pick<Line, 'from' | 'to' | 'acrossFirst'>;

/** From the middle of one building, in by the nearer side of the other. */
function plainestDrag(start: Building, end: Building): Drag {
  const from = tileUnder(middleOf(start));
  const to = {
    x: clamp(from.x, end.x, end.x + end.type.size - 1),
    y: clamp(from.y, end.y, end.y + end.type.size - 1),
  };
  return { from, to, acrossFirst: Math.abs(to.x - from.x) < Math.abs(to.y - from.y) };
}

/** A building's diagonal has a tile in each of its rows and columns. */
function otherDrags(start: Building, end: Building): Drag[] {
  const diagonalOf = ({ x, y, type }: Building): Point[] =>
    Array.from({ length: type.size }, (_, along) => ({ x: x + along, y: y + along }));
  return diagonalOf(start).flatMap((from) =>
    diagonalOf(end).flatMap((to) =>
      [true, false].map((acrossFirst) => ({ from, to, acrossFirst })),
    ),
  );
}

function showDrag(
  state: ReadonlyState,
  slot: string,
  { from, to, acrossFirst }: Drag,
  text: string,
): Hint {
  const suggestion = routeLine(state, { type: BUILDINGS.get(slot), from, to, acrossFirst })
    .filter(({ refusal }) => !refusal)
    .map(({ placement }) => placement);
  // The line may have taken the other way round, and the hand must show the way that it took.
  const [first] = suggestion;
  const ranAcross = first ? first.y === from.y : acrossFirst;
  const corner = ranAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const area = first ? boundsOf(suggestion) : square(from, 1);
  return { text, slot, area, suggestion, stroke: [from, corner, to] };
}

/** The first drag that would really carry goods from one to the other, and break nothing. */
function workingDrag(
  state: ReadonlyState,
  from: Building,
  to: Building,
  text: string,
): Hint | undefined {
  const works = ({ suggestion }: Hint): boolean => {
    const spare = rehearse(state, suggestion);
    const [first, last] = [from, to].map(({ x, y }) => buildingAt(spare, x, y));
    return (
      first !== undefined &&
      reaches(first, last) &&
      consequencesOf(state, suggestion).cuts.length === 0
    );
  };
  const show = (drag: Drag): Hint => showDrag(state, 'belt', drag, text);
  const drag = [plainestDrag(from, to), ...otherDrags(from, to)].find((each) => works(show(each)));
  return drag && show(drag);
}

/** What to say when no one drag will do. */
function wayRound(state: ReadonlyState, from: Building, to: Building, text: string): Hint {
  const moved = to.type.fixed ? from : to;
  const plain = { suggestion: [], stroke: [], area: footprint(moved) };
  if (!touching(state, from).includes(to)) {
    return { ...plain, slot: 'belt', text: `${text} No short way is clear, so lead it round.` };
  }
  const name = buildingName(moved.type.id);

  return {
    ...plain,
    slot: null,
    text: `This ${name} touches its neighbour, and goods need a belt between the two. Remove the ${name}, and set it down a tile or two away.`,
  };
}

export function belt(source: Find, target: Find, text: string): Step {
  // Trying every drag is too slow to do again while nothing has changed.
  const found = new WeakMap<ReadonlyState, { revision: number; hint: Hint }>();
  return (state) => {
    const [from, to] = [source(state), target(state)];
    if (!from || !to || reaches(from, to)) {
      return null;
    }
    if (found.get(state)?.revision !== state.revision) {
      const hint = workingDrag(state, from, to, text) ?? wayRound(state, from, to, text);
      found.set(state, { revision: state.revision, hint });
    }
    return found.get(state)!.hint;
  };
}

/** Asks for a pipe from a well to the `intake`, until the machine has its mana. */
export function pipe(well: Find, machine: Find, intake: Find, text: string): Step {
  return (state) => {
    const [from, user, to] = [well(state), machine(state), intake(state)];
    return from && user && to && statusOf(state, user).code === 'no-mana'
      ? showDrag(state, 'pipe', plainestDrag(from, to), text)
      : null;
  };
}
