import type { Script } from '../../../../core/bots';
import { lerp } from '../../../../core/maths';
import type { Point, StreetNode } from '../../content/town/shapes';
import { findPlace, propertyAt } from '../../content/town/town';
import { NIGHT_RUNS, SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { districtOpen } from '../../sim/career/ranks';
import { isCarrying, traitsOf } from '../../sim/effects/traits';
import { valueOf } from '../../sim/mixing/products';
import type { State, Walker } from '../../sim/state/state';
import { batchesOf } from '../../sim/stock/batches';
import { moveCommand } from '../../sim/town/movement';
import { distance } from '../../sim/town/places';
import { nearestNode, neighboursOf } from '../../sim/town/routes';
import { stepToward } from '../../sim/town/walkers';
import { movePatrols, setMode } from '../../sim/trouble/patrols';
import { witnessOf, wouldNotice } from '../../sim/trouble/sight';
import type { Actor } from './actor';

/** Time is planned in beats of this length. */
const BEAT_SECONDS = 0.5;
const MOST_BEATS = 280;
/** An officer who glimpses the crate stops to stare, so no wait is too long to avoid that. */
const GLIMPSE_COST = MOST_BEATS;
/** It keeps a little further from a cone than it must. */
const CAUTION = 1.08;
/** Nearer than this to an officer's back, a beat's delay would be enough to be caught. */
const BERTH_METRES = 2;

interface Step {
  node: StreetNode;
  beat: number;
  cost: number;
  from: Step | null;
}

/** Patrols keep to their rounds, so whoever has watched them knows where they will be. */
function foresee(state: State): Walker[][] {
  const ahead = { ...state, police: structuredClone(state.police) };
  ahead.police.officers.forEach((officer) => setMode(officer, 'patrol'));
  return Array.from({ length: MOST_BEATS + 1 }, () => {
    const eyes = ahead.police.officers
      .filter(({ treat }) => !treat)
      .map(({ walker }) => ({ ...walker }));
    for (let tick = 0; tick < BEAT_SECONDS * TICKS_PER_SECOND; tick++) {
      movePatrols(ahead, 1 / TICKS_PER_SECOND);
    }
    return eyes;
  });
}

function isCover({ nightRun }: State, placeId: string): boolean {
  return findPlace(placeId)?.kind === 'hide' && !nightRun?.lockedHideIds.includes(placeId);
}

/** The stops and waits that reach a place soonest, with the least time in anybody's sight. */
function planRoute(state: State, goalId: string, speed: number): Step[] {
  const eyesAt = foresee(state);
  const traits = { ...traitsOf(state), sight: traitsOf(state).sight * CAUTION };
  const reached = eyesAt.map(() => new Map<string, Step>());
  const start = nearestNode(state.player);
  const first = Math.ceil(distance(state.player, start) / speed / BEAT_SECONDS);
  reached[first]!.set(start.id, { node: start, beat: first, cost: 0, from: null });
  let best: Step | undefined;
  for (let beat = first; beat < MOST_BEATS && beat < (best?.cost ?? Infinity); beat++) {
    for (const step of reached[beat]!.values()) {
      const { node } = step;
      best = node.id === goalId && step.cost < (best?.cost ?? Infinity) ? step : best;
      for (const next of [
        node,
        ...neighboursOf(node.id).filter(
          (each) => districtOpen(state, each.district) && !propertyAt(each),
        ),
      ]) {
        const beats = Math.max(1, Math.ceil(distance(node, next) / speed / BEAT_SECONDS));
        // Standing still is a little cheaper than pacing about, which rocks the crate.
        let cost = step.cost + beats * (next === node ? 1 : CAUTION);
        // Looking through every officer's eyes is the dear part, so it stops once the step can't win.
        const toBeat = Math.min(
          best?.cost ?? Infinity,
          reached[beat + beats]?.get(next.id)?.cost ?? Infinity,
        );
        for (
          let passed = isCover(state, node.id) ? 0 : 1;
          passed <= beats && cost < toBeat && !(next === node && isCover(state, node.id));
          passed++
        ) {
          const spot = {
            x: lerp(node.x, next.x, passed / beats),
            z: lerp(node.z, next.z, passed / beats),
          };
          const eyes = eyesAt.slice(Math.max(0, beat + passed - 1), beat + passed + 2);
          cost += eyes.some((all) =>
            all.some(
              (eye) =>
                distance(eye, spot) < BERTH_METRES || wouldNotice(eye, spot, traits, next !== node),
            ),
          )
            ? GLIMPSE_COST
            : 0;
        }
        if (cost < toBeat) {
          reached[beat + beats]?.set(next.id, { node: next, beat: beat + beats, cost, from: step });
        }
      }
    }
  }
  const route: Step[] = [];
  for (let step = best ?? null; step; step = step.from) {
    route.unshift(step);
  }
  return route;
}

/** The cheapest thing in the bag, to whichever officer is in the way. True if he took it. */
export function tossTreat({ state, send }: Actor): boolean {
  const [batch] = batchesOf(state, 'bag').sort((a, b) => valueOf(a) - valueOf(b));
  return batch !== undefined && !send({ type: 'treatOfficer', batchId: batch.id });
}

/** An officer who stares turns to follow, so the only way out of his sight is the way in. */
function* backAway({ state, send }: Actor, footprints: Point[]): Script {
  while (witnessOf(state) && isCarrying(state) && footprints.length > 0) {
    const { x, z } = footprints.pop()!;
    send(moveCommand(x, z, state.player.heading));
    yield;
  }
}

/** Carries the crate along the streets, no faster than it can bear, and waits for backs to turn. */
export function* sneakTo(actor: Actor, placeId: string): Script {
  const { state, send } = actor;
  const traits = traitsOf(state);
  const steady = Math.sqrt(NIGHT_RUNS.settling / NIGHT_RUNS.wobblePerSpeedSquared / traits.wobble);
  const began = state.tick;
  const footprints: Point[] = [];
  for (const { node, beat } of planRoute(
    state,
    placeId,
    Math.min(SPEEDS.walk, steady / CAUTION) * traits.speed,
  )) {
    const due = began + beat * BEAT_SECONDS * TICKS_PER_SECOND;
    while (state.tick < due && isCarrying(state)) {
      // Rather than be stared at. The plan is then out of date.
      if (witnessOf(state) && tossTreat(actor)) {
        return;
      }
      if (witnessOf(state) && footprints.length > 0) {
        yield* backAway(actor, footprints);
        return;
      }
      const body = { ...state.player, moving: true };
      const metres = distance(body, node);
      const hides = metres <= 0.02 && isCover(state, node.id);
      if (hides !== (state.player.hidingPlaceId !== null)) {
        send(hides ? { type: 'hide', placeId: node.id } : { type: 'unhide' });
      }
      if (metres > 0.02) {
        footprints.push({ x: body.x, z: body.z });
        stepToward(body, node, metres / (due - state.tick));
        send(moveCommand(body.x, body.z, body.heading));
      }
      yield;
    }
  }
}
