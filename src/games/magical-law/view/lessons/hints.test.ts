import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { ITEMS } from '../../content/items';
import { PORTAL_SITE } from '../../content/lands';
import { SCENARIO, TICKS_PER_SECOND } from '../../content/tuning';
import { runTicks } from '../../harness/experiments/test-maps';
import { commissionView, portalView } from '../../sim/queries';
import { simulation } from '../../sim/simulation';
import { describeAlerts } from '../../text/status';
import { planFor } from '../building/plan';
import { toolInSlot } from '../building/shelves';
import { centreOf } from '../camera/areas';
import { hintFor, loopHint } from './hints';

const SECONDS_PER_HINT = 8;

/** Does just what the hint shows, with the tool and the drag that a player would use. */
function obey(runner, hint = hintFor(runner.state)) {
  if (hint?.text.startsWith('Choose residue')) {
    const { x, y } = hint.area;
    runner.send({ type: 'configure', x, y, settings: { item: 'residue' } });
  }
  if (hint?.text.includes('Choose Stable')) {
    runner.send({ type: 'configure', ...PORTAL_SITE, settings: { bias: 'stable' } });
  }
  const wanted = ITEMS.all.find(({ name }) =>
    hint?.text.startsWith(`Choose ${name.toLowerCase()} `),
  );
  if (wanted && hint.text.includes('as the target')) {
    runner.send({ type: 'configure', ...PORTAL_SITE, settings: { item: wanted.id } });
  }
  if (!hint?.slot) {
    return;
  }
  const [start, corner, end] = hint.stroke.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const tool = { ...toolInSlot(hint.slot), direction: hint.suggestion[0].direction };
  const { ghosts } = planFor(runner.state, tool, {
    start: start ?? null,
    at: end ?? centreOf(hint.area),
    acrossFirst: start?.y === corner?.y,
    touch: false,
  });
  const placements = ghosts.map(({ placement }) => placement);
  expect(placements).toMatchObject(hint.suggestion);
  runner.send({ type: 'build', placements });
}

function follow(mode, minutes, { reloading = false } = {}) {
  let runner = new Runner(simulation, { options: { mode, seed: 'tutor' } });
  for (let turn = 0; turn < (60 * minutes) / SECONDS_PER_HINT; turn++) {
    for (let tick = 0; tick < SECONDS_PER_HINT * TICKS_PER_SECOND; tick++) {
      runner.step();
    }
    runner = reloading ? new Runner(simulation, { save: runner.save() }) : runner;
    obey(runner);
  }
  return runner.state;
}

describe('a player who strays from what the tutor shows', () => {
  /** Obeys, but for one hint, whose building is changed. Gives all the hints that came after it. */
  function stray(mode, words, change, hints) {
    const runner = new Runner(simulation, { options: { mode, seed: 'tutor' } });
    const later = [];
    let strayed = false;
    for (let turn = 0; turn < hints; turn++) {
      for (let tick = 0; tick < SECONDS_PER_HINT * TICKS_PER_SECOND; tick++) {
        runner.step();
      }
      const hint = hintFor(runner.state);
      later.push(...(strayed && hint ? [hint] : []));
      if (!strayed && hint?.text.includes(words)) {
        strayed = true;
        runner.send({ type: 'build', placements: [{ ...hint.suggestion[0], ...change }] });
      } else {
        obey(runner);
      }
    }
    return { state: runner.state, later };
  }

  it('is shown free ground near their own kiln, and still comes to a working circle', () => {
    const { state, later } = stray('campaign', 'A third kiln', { x: 154, y: 97 }, 90);
    const [well] = later.find(({ slot }) => slot === 'well').suggestion;
    expect(Math.hypot(well.x - 154, well.y - 97)).toBeLessThan(7);
    expect(later.filter(({ slot, suggestion }) => slot && suggestion.length === 0)).toEqual([]);
    expect(state.research.done.has('K06')).toBe(true);
  });

  it('is told that a kiln against its extractor needs a belt between them', () => {
    const { state, later } = stray('campaign', 'Set a kiln here', { x: 152, y: 89 }, 12);
    expect(later[0]).toMatchObject({
      text: expect.stringContaining('This kiln touches'),
      stroke: [],
    });
    const drag = {
      start: { x: 151.5, y: 89.5 },
      at: { x: 152.5, y: 89.5 },
      acrossFirst: true,
      touch: false,
    };
    expect(planFor(state, toolInSlot('belt'), drag).note).toContain('no room for a belt');
  });

  it('is asked again for a splitter that missed the belt, and is never led from the stray', () => {
    const { state, later } = stray('campaign', 'Drop a splitter', { x: 165, y: 89 }, 40);
    expect(later[0].text).toContain('Drop a splitter');
    expect(state.research.done.has('K04')).toBe(true);
  });

  it('is asked again for a filter that missed the belt', () => {
    const { later } = stray('portal', 'Turn a filter', { x: 150, y: 97 }, 13);
    expect(later[0].text).toContain('Turn a filter');
    expect(later[1].text).toContain('Choose residue');
    expect(later[1].area).toMatchObject(later[0].area);
  });

  it('is told of a filter that would send residue to the Keep', () => {
    const { later } = stray('portal', 'Turn a filter', { direction: 0 }, 11);
    expect(later[0].text).toContain('Rotate this one');
  });
});

describe('a player who does only what the tutor shows', () => {
  it('finishes the first proof within a minute', () => {
    expect([...follow('campaign', 1).research.done.keys()]).toEqual(['K01']);
  });

  it.each([false, true])('has a circle at work within 12 minutes (reloading: %s)', (reloading) => {
    const state = follow('campaign', 12, { reloading });
    expect(state.research.done.has('K06')).toBe(true);
    expect(describeAlerts(state).map(({ reason }) => reason)).toEqual([]);
    expect(hintFor(state)).toBeNull();
  });

  it('closes the portal’s loop, and scores', () => {
    const state = follow('portal', 5);
    expect(hintFor(state)).toBeNull();
    expect(describeAlerts(state).map(({ reason }) => reason)).toEqual([]);
    expect(state.score).toBeGreaterThan(0);
  });

  it.each([
    ['tutor', 0],
    ['a', SECONDS_PER_HINT],
    ['b', 25],
  ])('earns bronze with that loop, never aimed anew (seed %s, %i s a hint)', (seed, seconds) => {
    const runner = new Runner(simulation, { options: { mode: 'portal', seed } });
    for (let turn = 0; turn < 20; turn++) {
      runTicks(runner.state, seconds * TICKS_PER_SECOND);
      obey(runner, loopHint(runner.state));
    }
    runTicks(runner.state, SCENARIO.seconds * TICKS_PER_SECOND - runner.state.tick);
    expect(runner.state.score).toBeGreaterThan(SCENARIO.medals[0].score);
  });

  it('is still shown the first loop when the first commission’s time is up', () => {
    const { state } = new Runner(simulation, { options: { mode: 'portal', seed: 'tutor' } });
    runTicks(state, 130 * TICKS_PER_SECOND);
    expect(hintFor(state).slot).toBe('extractor');
  });

  it('earns silver with the clock running, by aiming as the hints say', () => {
    expect(follow('portal', 10).score).toBeGreaterThan(SCENARIO.medals[1].score);
  });

  it.each([
    [2.5, /into a buffer/],
    [8.5, /back into the portal/],
  ])(
    'has aimed the portal anew by minute %s, and is told what to do with a refused good',
    (minutes, remedy) => {
      const state = follow('portal', minutes);
      expect(commissionView(state).present.wants).toContain(portalView(state).target);
      expect(hintFor(state).text).toMatch(remedy);
    },
  );
});
