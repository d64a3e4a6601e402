import { describe, expect, it } from 'vitest';
import { createRandom, pick } from '../../../core/random';
import { GATE_SITE } from '../content/lands';
import { PERKS } from '../content/perks';
import { NODES } from '../content/research/catalogue';
import { proofView } from '../sim/inspection/proofs';
import { portalTargets } from '../sim/portal/portal';
import { foldBag, lawView, nodeStatus, placementOf, production } from '../sim/queries';
import { settleResearch } from '../sim/research/unlocks';
import { describeProof } from '../text/proofs';
import { describeStatus } from '../text/status';
import { buildGoals, emptyMap, goalsFor, plannerOn } from './proving-ground';
import type { Workbench } from './workbench';

const CUTS_PER_PROOF = 3;

const factories = new Map();

/** What the bots would build for this proof alone. */
function factoryFor(id: string) {
  if (!factories.has(id)) {
    const bench = emptyMap(id);
    buildGoals(bench, plannerOn(bench), goalsFor(id));
    factories.set(id, [...bench.state.buildings.values()].map(placementOf));
  }
  return factories.get(id);
}

function start(id: string, missing?: object) {
  const bench = emptyMap(id);
  const placements = factoryFor(id).filter((placement) => placement !== missing);
  const { settings = {} } = placements.find(({ type }) => type === 'gate');
  bench.send({ type: 'build', placements });
  bench.runner.send({ type: 'configure', ...GATE_SITE, settings });
  return bench;
}

/** Standing orders need more than these factories: `capstones.test.ts` meets them. */
function isSequenceSeen({ state }: Workbench, id: string) {
  return proofView(state, id).stage === NODES.get(id).proof.stages.length;
}

function runUntilProved(bench: Workbench, id: string, mostSeconds: number) {
  let seconds = 0;
  for (; seconds < mostSeconds && !isSequenceSeen(bench, id); seconds += 10) {
    bench.run(10);
  }
  return seconds;
}

describe('every proof', () => {
  it.each(NODES.all.map(({ id }) => id))(
    '%s runs unattended, and says why it has stopped when a piece is missing',
    (id) => {
      const whole = start(id);
      const seconds = runUntilProved(whole, id, 600);
      expect(isSequenceSeen(whole, id)).toBe(true);
      expect(nodeStatus(whole.state, id) === 'done').toBe(!NODES.get(id).proof.order);

      const random = createRandom('cuts', id);
      const pieces = factoryFor(id).filter(({ type }) => type !== 'keep' && type !== 'gate');
      const belts = pieces.filter(({ type }) => type === 'belt');
      const works = pieces.filter(({ type }) => type !== 'belt');
      for (let cut = 0; cut < CUTS_PER_PROOF; cut++) {
        const missing = pick(random, cut === 0 ? belts : works);
        const bench = start(id, missing);
        runUntilProved(bench, id, seconds + 60);
        const before = describeProof(bench.state, id);
        bench.run(60);
        const after = describeProof(bench.state, id);
        if (after.share < 1 && after.share === before.share) {
          expect(after.stopReason, `without ${JSON.stringify(missing)}`).toMatch(/\w.*\.$/);
        }
      }
    },
  );
});

/** A proof whose factory each perk bears on. */
// prettier-ignore
const SHOWN_BY = {
  'sharp-picks': 'K01', 'green-fingers': 'F01', 'deep-roots': 'F03', 'old-growth': 'F02',
  'bright-lanterns': 'U01', 'long-wicks': 'U05', 'heavy-millstones': 'U02', 'patient-dead': 'U01',
  'bone-dressing': 'C02', 'tall-chimneys': 'E11', 'lagged-ducts': 'E01', bellows: 'E11',
  'clear-sight': 'R01', 'quick-silvering': 'R01', 'firm-anchors': 'R03', 'sharp-creases': 'R06',
  'gate-root': 'G02', 'gate-pillar': 'G03', 'gate-arch': 'G04', 'gate-crown': 'G05',
  'steady-flame': 'G06', 'true-aim': 'P03', 'calm-waters': 'P04', 'fine-goods': 'P01',
  'tireless-recyclers': 'P02', 'borrowed-time': 'K06', 'generous-void': 'P04',
};

/** These show only in hard times: a duct left standing, and soil gone without compost. */
const BUILT_LATE = { 'lagged-ducts': 'outpost', 'deep-roots': 'press' };

describe('every perk', () => {
  it.each(PERKS.all.map(({ id }) => id))('%s changes what a player sees a factory do', (perk) => {
    const giver = NODES.all.find(({ unlocks }) => unlocks.perks?.includes(perk));
    const [withIt, withoutIt] = [true, false].map((has) => {
      const late = factoryFor(SHOWN_BY[perk]).find(({ type }) => type === BUILT_LATE[perk]);
      const bench = start(SHOWN_BY[perk], late);
      const { state } = bench;
      state.research.done[has ? 'set' : 'delete'](giver.id, 0);
      settleResearch(state.research, state.mode);
      state.research.watching.clear();
      const glances = Array.from({ length: 30 }, (_, glance) => {
        bench.build(late && glance === 20 ? [late] : []);
        bench.run(6.1);
        return [...state.works].map((each) => [describeStatus(state, each), lawView(state, each)]);
      });
      return JSON.stringify([glances, production(state), foldBag(state), portalTargets(state)]);
    });
    expect(withIt === withoutIt).toBe(false);
  });
});
