import { isCarrier } from '../../sim/belts/track';
import type { Building, Track } from '../../sim/state';

/**
 * A belt from each stretch of a line, and its fittings: all that goods could ride between the machines
 * at its ends. A buffer is an end too, since what it holds was put by on purpose.
 */
export function piecesOfLine(start: Building): Building[] {
  const tracksAt = ({ track, inputs, outputs }: Building): Track[] => [
    ...(track ? [track] : []),
    ...inputs,
    ...outputs,
  ];
  const tracks = new Set(tracksAt(start));
  const pieces = new Set<Building>();
  for (const { belts, source, target } of tracks) {
    for (const piece of [belts[0], source, target]) {
      if (piece && isCarrier(piece) && piece.type.role !== 'buffer') {
        pieces.add(piece.track?.belts[0] ?? piece);
        tracksAt(piece).forEach((track) => tracks.add(track));
      }
    }
  }
  return [...pieces];
}
