import type { LandId } from '../../content/lands';
import { type Ageing, AGEING } from '../goods/ageing';
import type { Building, Track } from '../state';
import { Line } from './line';

/** A line with its place on the map. */
export class BeltTrack extends Line implements Track {
  readonly source: Building | null;
  readonly target: Building | null;
  readonly ageing: Ageing;
  nextInput: Track = this;
  nextOutput: Track = this;
  readonly land: LandId;
  readonly belts: readonly Building[];

  constructor(
    belts: readonly Building[],
    tiles: number,
    source: Building | null,
    target: Building | null,
  ) {
    super(tiles, belts[0]!.type.speed);
    this.source = source;
    this.target = target;
    this.land = belts[0]!.land!;
    this.ageing = AGEING[this.land];
    this.belts = belts;
  }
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
