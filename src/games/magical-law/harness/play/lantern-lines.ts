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

function isInLight(lantern: Placement, area: Area): boolean {
  return tilesBetween(grown(areaOf(lantern), SOULS.lanternTiles), area) === 0;
}

/** Every machine is in the light, and no line that was claimed for them shines on none. */
export function areLit(claims: readonly Placement[][], sites: readonly Area[]): boolean {
  const lights = (line: readonly Placement[], site: Area): boolean =>
    line.some((lantern) => isInLight(lantern, site));
  return (
    sites.every((site) => claims.some((line) => lights(line, site))) &&
    claims.slice(0, sites.length).every((line) => sites.some((site) => lights(line, site)))
  );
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

  /** For each of so many more machines, the lanterns of a line near a point that has souls to spare. */
  *claim(near: Point, recipe: Recipe, machines: number): Script<Placement[][]> {
    const claims: Placement[][] = [];
    for (let count = 0; count < machines; count++) {
      claims.push(yield* this.claimOne(claims[0]?.[0] ?? near, recipe));
    }
    return claims;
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
