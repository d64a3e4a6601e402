import type { Script } from '../../../../core/bots';
import type { Area } from '../../content/lands';
import type { Recipe } from '../../content/recipes';
import { SOULS } from '../../content/tuning';
import type { Placement } from '../../sim/commands';
import { grown, type Point, square } from '../../sim/map/geometry';
import { areaOf } from '../../sim/map/grid';
import { LANTERN_LINE } from '../layout/modules';
import { tilesBetween } from '../layout/router';
import type { Builder } from './builder';

/** A line lights this many machines that each take a soul this often. */
const MACHINES_PER_LINE = 2;
const PLAIN_SECONDS = 2;

export function isInLight(lantern: Placement, area: Area): boolean {
  return tilesBetween(grown(areaOf(lantern), SOULS.lanternTiles), area) === 0;
}

/** The Barrows' power: lines that do nothing but let remains wither past lanterns. */
export class LanternLines {
  private readonly lines: { lanterns: Placement[]; machines: number }[] = [];
  private readonly builder: Builder;

  constructor(builder: Builder) {
    this.builder = builder;
  }

  get count(): number {
    return this.lines.length;
  }

  *addLine(near: Point): Script {
    const request = { module: LANTERN_LINE, land: 'barrows' as const, near, feeds: [] };
    const { buildings } = yield* this.builder.station(request, 'lantern line');
    this.lines.push({ lanterns: buildings.filter(({ type }) => type === 'lantern'), machines: 0 });
  }

  /** Lanterns near a point, with souls to spare for so many more machines. */
  *claim(near: Point, recipe: Recipe, machines: number): Script<Placement[]> {
    const lanterns: Placement[] = [];
    for (let count = 0; count < machines; count++) {
      lanterns.push(...(yield* this.claimOne(lanterns[0] ?? near, recipe)));
    }
    return lanterns;
  }

  private *claimOne(near: Point, { souls, seconds }: Recipe): Script<Placement[]> {
    const load = Math.ceil((PLAIN_SECONDS * souls) / Math.max(PLAIN_SECONDS, seconds));
    const spare = this.lines.find(
      ({ lanterns, machines }) =>
        machines + load <= MACHINES_PER_LINE && isInLight(lanterns[0]!, square(near, 1)),
    );
    if (!spare) {
      yield* this.addLine(near);
    }
    const line = spare ?? this.lines.at(-1)!;
    line.machines += load;
    return line.lanterns;
  }
}
