/* All that a view may ask of a game. Nothing here changes the state. */

export { entryDirection, forEachItemOnBelt } from './belts/riders';
export { costOf, whyNotPlace } from './building/siting';
export { gateView } from './inspection/gate';

export { alerts, production } from './inspection/reports';
export { lawView, pipeView } from './inspection/overlays';
export { proofView } from './inspection/proofs';

export type { WarpPhase } from './inspection/warp';
export { soilAt } from './laws/forest/law';
export { foldBag, twinPlacement } from './laws/mirror/law';
export { statusOf } from './machines/behaviours';
export { buildingAt, buildingsIn, placementOf } from './map/grid';
export { depositAt, isPoolAt, landAt } from './map/terrain';
export { portalView } from './portal/portal';
export type { Commission } from './portal/commissions';
export { commissionView, scenarioView } from './portal/scenario';
export { isUnlocked, isWaived, nodeStatus } from './research/unlocks';

export { type Handover, handovers } from './belts/links';
export { upgradesIn } from './building/ghosts';
export { curvesOf, FLOWS, ratesOf } from './goods/charts';
export { sensorView } from './machines/sensor';
export { trialResult } from './portal/scenario';
