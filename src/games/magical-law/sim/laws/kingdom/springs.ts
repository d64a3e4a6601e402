import { type Area, LEY_SPRINGS, SPRING_TILES } from '../../../content/lands';
import { overlaps, square } from '../../map/geometry';

export function springIn(area: Area): (typeof LEY_SPRINGS)[number] | undefined {
  return LEY_SPRINGS.find((spring) => overlaps(square(spring, SPRING_TILES), area));
}
