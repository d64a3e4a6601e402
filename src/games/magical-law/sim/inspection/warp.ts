import type { Role } from '../../content/buildings';
import type { ReadonlyState } from '../state';
import { causeOfAll, StallTracer } from './causes';
import { gateView } from './gate';
import type { Stop } from './stops';

export type WarpPhase = 'unbuilt' | 'assembling' | 'walking' | 'waiting';

/** How far the first warp has come. It is no proof, but it tells why it has stopped as they do. */
export function warpView(state: ReadonlyState): { phase: WarpPhase; stop: Stop | null } {
  const { walker } = gateView(state);
  if (walker) {
    return { phase: walker.progress < 1 ? 'walking' : 'waiting', stop: stopAt(state, 'gate') };
  }
  const hasCradle = [...state.works].some(({ type }) => type.role === 'cradle');
  return { phase: hasCradle ? 'assembling' : 'unbuilt', stop: stopAt(state, 'cradle') };
}

function stopAt(state: ReadonlyState, role: Role): Stop | null {
  const tracer = new StallTracer(state);
  const sites = [...state.works].filter(({ type }) => type.role === role).reverse();
  const cause = causeOfAll(sites, (site) => tracer.whyIdle(site));
  return cause && !cause.passing ? { code: 'building', cause } : null;
}
