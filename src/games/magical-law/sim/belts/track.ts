import type { LandId } from '../../content/lands';
import type { Direction } from '../commands';
import { type Ageing, AGEING } from '../goods/ageing';
import type { Building, Track } from '../state';
import { Line } from './line';

/** What a track joins. */
type Ends = Pick<Track, 'source' | 'target' | 'land' | 'belts' | 'exit' | 'entry' | 'appetite'>;

/** A line with its place on the map. */
export class PlacedLine extends Line implements Track {
  readonly source: Building | null;
  readonly target: Building | null;
  readonly ageing: Ageing;
  readonly appetite: Track['appetite'];
  nextInput: Track = this;
  nextOutput: Track = this;
  readonly isLink: boolean;
  isLooped: boolean | null = null;
  readonly land: LandId;
  readonly belts: readonly Building[];
  readonly exit: Direction;
  readonly entry: Direction;

  constructor(tiles: number, speed: number, ends: Ends) {
    super(tiles, speed);
    this.source = ends.source;
    this.target = ends.target;
    this.ageing = AGEING[ends.land];
    this.appetite = ends.appetite;
    this.land = ends.land;
    this.belts = ends.belts;
    this.isLink = ends.belts.length === 0;
    this.exit = ends.exit;
    this.entry = ends.entry;
  }
}

/** Where belts meet, the first belt beyond is a building like any other that passes goods on. */
export function isCarrier({ type }: Building): boolean {
  return type.role === 'belt' || type.passesOn;
}

/** Whose turn it is, among a building's inputs and among its outputs. */
export function turnsOf({ inputs, outputs, inputTurn, outputTurn }: Building): [number, number] {
  return [inputTurn ? inputs.indexOf(inputTurn) : 0, outputTurn ? outputs.indexOf(outputTurn) : 0];
}

export function setTurns(building: Building, [input, output]: readonly [number, number]): void {
  const { inputs, outputs } = building;
  inputs.forEach((track, index) => (track.nextInput = inputs[(index + 1) % inputs.length]!));
  outputs.forEach((track, index) => (track.nextOutput = outputs[(index + 1) % outputs.length]!));
  building.inputTurn = inputs[input % inputs.length] ?? null;
  building.outputTurn = outputs[output % outputs.length] ?? null;
}

/** The tracks whose goods a building answers for: the one that it begins, or its links. */
export function tracksOf(building: Building): readonly Track[] {
  return building.track?.belts[0] === building ? [building.track] : building.links;
}

/** The tracks into a building, and into the fittings that hand to it. */
export function queuesFor({ track, inputs }: Building): Track[] {
  const tracks = new Set(track ? [track] : inputs);
  for (const { isLink, source } of tracks) {
    if (isLink && isCarrier(source!)) {
      source!.inputs.forEach((each) => tracks.add(each));
    }
  }
  return [...tracks];
}
