import { PORTAL, SENSOR } from '../../content/tuning';
import { stopped, working, type Behaviour, type Status } from '../behaviour';
import { lawOver } from '../laws/laws';
import { ahead } from '../map/geometry';
import { buildingAt } from '../map/grid';
import { entropyOf, isTrading } from '../portal/portal';
import type { Building, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';
import { ticksIn } from '../time/ticks';

const GLANCE_TICKS = ticksIn(SENSOR.glanceSeconds);

export interface Reading {
  gauge: 'buffer' | 'heat' | 'soil' | 'souls' | 'entropy';
  percent: number;
}

/** Left to itself, a building that is switched off fills or recovers, or else cools and calms. It should run when it has. */
export function safeSideOf({ gauge }: Reading): 'below' | 'above' {
  return gauge === 'heat' || gauge === 'entropy' ? 'below' : 'above';
}

export interface SensorView {
  /** Null if what it faces has nothing to read. */
  reading: Reading | null;
  /** Null if nothing that can be switched stands where it is tied. */
  tied: Building | null;
  /** Whether it lets that building run. */
  isOn: boolean;
}

export function readingOf(state: ReadonlyState, building: Building): Reading | null {
  const { heat, soil, souls } = lawOver(building).view?.(state, building) ?? {};
  const shares = {
    buffer:
      building.type.role === 'buffer' ? building.tray.length / building.type.capacity : undefined,
    entropy: isTrading(state, building) ? entropyOf(state) / PORTAL.entropyLimit : undefined,
    heat,
    soil,
    souls,
  };
  const gauge = (Object.keys(shares) as Reading['gauge'][]).find(
    (key) => shares[key] !== undefined,
  );
  return gauge ? { gauge, percent: 100 * shares[gauge]! } : null;
}

/** Until it is tied to something else, it switches what it reads. */
export function sensorView(
  state: ReadonlyState,
  { x, y, direction, settings }: Building,
): SensorView {
  const front = ahead({ x, y }, direction);
  const faced = buildingAt(state, front.x, front.y);
  const { tie, when, threshold } = settings;
  const tied = tie ? buildingAt(state, x + tie[0], y + tie[1]) : faced;
  const reading = faced ? readingOf(state, faced) : null;
  return {
    reading,
    tied: tied?.type.settings.includes('off') ? tied : null,
    isOn: !reading || reading.percent < threshold! === (when === 'below'),
  };
}

/** Switches one building off, and lets the last one go. */
export function holdOff(state: State, sensor: Building, building: Building | null): void {
  if (sensor.holding === building) {
    return;
  }
  for (const [each, change] of [
    [sensor.holding, -1],
    [building, 1],
  ] as const) {
    if (each && state.grid[each.cell] === each) {
      each.holds += change;
      wake(state.schedule, each);
    }
  }
  sensor.holding = building;
}

export const sensor: Behaviour = {
  run(state, building): void {
    const { tied, isOn } = sensorView(state, building);
    holdOff(state, building, isOn ? null : tied);
    wake(state.schedule, building, state.tick + GLANCE_TICKS);
  },
  status(state, building): Status {
    const { reading, tied, isOn } = sensorView(state, building);
    const front = ahead(building, building.direction);
    const switchesOwn = tied === buildingAt(state, front.x, front.y);
    if (reading && !isOn && switchesOwn && building.settings.when !== safeSideOf(reading)) {
      return stopped({ code: 'latched' });
    }
    return reading && tied
      ? working(reading.percent / 100)
      : stopped({ code: reading ? 'untied' : 'unreadable' });
  },
};
