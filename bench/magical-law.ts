import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type LandId, LAND_IDS } from '../src/games/magical-law/content/lands';
import {
  createBeltField,
  createIdleLand,
  runTicks,
} from '../src/games/magical-law/harness/experiments/test-maps';
import { simulation } from '../src/games/magical-law/sim/simulation';
import type { State } from '../src/games/magical-law/sim/state';
import { playBot } from '../src/core/bots';
import { Runner } from '../src/core/runner';
import { harness } from '../src/games/magical-law/harness/harness';
import { TICKS_PER_SECOND } from '../src/games/magical-law/content/tuning';
import { milliseconds, ratio, type Figure, type Work } from './figure';
import { createBusyFactory } from './magical-law/factories';

const LINES = 1000;
const TILES = 100;
const TICKS = 1200;
const TICKS_PER_ITEM = 30;
const ITEMS_PER_LINE = 2 * TILES;
const EDITS = 50;
const BUSY_SECONDS = 10;

/** The least that could be done: count down one integer a line, and move one entry a delivery. */
function floorLoop(): Work {
  const countdowns = Int32Array.from({ length: LINES }, (_, line) => 1 + (line % TICKS_PER_ITEM));
  const heads = new Int32Array(LINES);
  const rings = new Int32Array(LINES * ITEMS_PER_LINE);
  const tick = (): void => {
    for (let line = 0; line < LINES; line++) {
      if (--countdowns[line]! === 0) {
        const head = heads[line]!;
        const next = (head + 1) % ITEMS_PER_LINE;
        rings[line * ITEMS_PER_LINE + head] = rings[line * ITEMS_PER_LINE + next]! + 1;
        heads[line] = next;
        countdowns[line] = TICKS_PER_ITEM;
      }
    }
  };
  return () => {
    for (let count = 0; count < TICKS; count++) {
      tick();
    }
  };
}

function ticking(state: State): Work {
  return () => runTicks(state, TICKS);
}

function editing(state: State): Work {
  const spot = { x: TILES / 2, y: 0 };
  return () => {
    for (let edit = 0; edit < EDITS; edit++) {
      simulation.apply(state, { type: 'remove', ...spot, width: 1, height: 1 }, () => {});
      simulation.apply(
        state,
        { type: 'build', placements: [{ type: 'belt', ...spot, direction: 0 }] },
        () => {},
      );
    }
  };
}

function weighed(create: () => State): { state: State; bytes: number } {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const inUse = (): number => {
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const state = create();
  return { state, bytes: inUse() - before };
}

function beltFigures(): Figure[] {
  const small = weighed(() => createBeltField(LINES / 10, TILES));
  const large = weighed(() => createBeltField(LINES, TILES));
  const flowing = ticking(large.state);
  const blocked = ticking(createBeltField(LINES, TILES, { blocked: true }));
  const idleLand = (land: LandId): number => ratio(ticking(createIdleLand(land)), flowing);
  return [
    {
      name: '200,000 flowing items against the floor loop',
      value: ratio(flowing, floorLoop()),
      unit: 'times',
      atMost: 1.2,
    },
    {
      name: 'the same lines blocked, against flowing',
      value: ratio(blocked, flowing),
      unit: 'times',
      atMost: 0.02,
    },
    {
      name: 'the dearest land full of idle machines, against flowing',
      value: Math.max(...LAND_IDS.map(idleLand)),
      unit: 'times',
      atMost: 0.02,
    },
    {
      name: 'ten times the factory: time',
      value: ratio(flowing, ticking(small.state)),
      unit: 'times',
      atMost: 12,
    },
    {
      name: 'ten times the factory: memory',
      value: large.bytes / small.bytes,
      unit: 'times',
      // Any less would mean that the weighing had gone wrong.
      atLeast: 1,
      atMost: 12,
    },
    {
      name: 'ten times the factory: placing a belt',
      value: ratio(editing(large.state), editing(small.state)),
      unit: 'times',
      atMost: 2,
    },
  ];
}

function campaignFigure(): Figure {
  const runner = new Runner(simulation, { options: harness.defaultOptions('bench') });
  const start = performance.now();
  const { steps, finished } = playBot(runner, harness.bots.expert('bench'), harness.stepLimit);
  if (!finished) {
    throw new Error('The expert did not reach the warp.');
  }
  const value = steps / TICKS_PER_SECOND / ((performance.now() - start) / 1000);
  return { name: 'the expert’s campaign against real time', value, unit: 'times', atLeast: 500 };
}

function busyFactoryFigure(): Figure {
  const state = createBusyFactory();
  const play = () => runTicks(state, BUSY_SECONDS * TICKS_PER_SECOND);
  const best = Math.min(...Array.from({ length: 5 }, () => milliseconds(play)));
  const name = '5,000 busy machines on 60,000 belt tiles, against real time';
  return { name, value: (BUSY_SECONDS * 1000) / best, unit: 'times', atLeast: 150 };
}

export async function measure(): Promise<Figure[]> {
  return [...beltFigures(), busyFactoryFigure(), campaignFigure()];
}
