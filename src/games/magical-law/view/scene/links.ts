import { lerp } from '../../../../core/maths';
import { ghostsIn } from '../../sim/building/ghosts';
import { ahead } from '../../sim/map/geometry';
import { areaOf } from '../../sim/map/grid';
import { handovers, sensorView, type Handover } from '../../sim/queries';
import { handoverArt } from '../art/belts';
import { badgeArt, beadArt } from '../art/marks';
import { LAPIS } from '../art/palette';
import { radiansOf, turned } from '../building/directions';
import { centreOf, middleOf, tilesBetween, tileUnder } from '../camera/areas';
import { drawFigure, jointsOf } from './figures';
import { fill, pulse, type Scene } from './scene';

const CORD_BEAD_TILES = 0.28;
const [ON_TINT, OFF_TINT] = [0x4fd06a, 0xe8402a];
const WAITING = { tint: 0x9cc8ff, opacity: 0.6 };

export function drawHandover(
  { batch }: Scene,
  { x, y, direction }: Handover,
  nudge = 0,
  aside = 0,
): void {
  const edge = ahead(
    ahead({ x: x + 0.5, y: y + 0.5 }, direction, 0.5 + nudge),
    turned(direction, 1),
    aside,
  );
  batch.add(handoverArt, edge.x, edge.y, {
    rotation: radiansOf(direction),
    scale: aside ? 0.65 : 0.9,
  });
}

/** An arrow on every edge that goods cross by touch. It nods while they do. */
export function drawHandovers(scene: Scene): void {
  for (const giver of scene.buildings) {
    if (giver.links.length > 0) {
      handovers(giver).forEach((handover, index) => {
        const { target, count } = giver.links[index]!;
        // It makes room for an arrow that comes back, or for a splitter's mark.
        const { priority, overflow } = giver.settings;
        const sharesEdge =
          [priority, overflow].includes(handover.direction) ||
          target!.links.some((link) => link.target === giver);
        drawHandover(
          scene,
          handover,
          count > 0 ? 0.08 * pulse(scene.gameSeconds, 2) : 0,
          sharesEdge ? 0.3 : 0,
        );
      });
    }
  }
}

/** A string of beads from each sensor to what it switches: green while that may run, and red while not. */
export function drawCords({ state, batch, buildings }: Scene): void {
  for (const sensor of buildings.filter(({ type }) => type.role === 'sensor')) {
    const { tied, isOn } = sensorView(state, sensor);
    const [from, to] = [middleOf(sensor), middleOf(tied ?? sensor)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const tint = isOn ? ON_TINT : OFF_TINT;
    for (let along = 0.45; along < length; along += CORD_BEAD_TILES) {
      const share = along / length;
      const sag = 0.3 * length * share * (1 - share);
      batch.add(beadArt, lerp(from.x, to.x, share), lerp(from.y, to.y, share) + sag, { tint });
    }
    if (tied) {
      batch.add(beadArt, to.x, to.y, { tint, scale: 2 });
    }
  }
}

/** What has been ordered, and waits for the stock to pay for it. */
export function drawWaiting({ state, batch, area, seconds }: Scene): void {
  const ghosts =
    state.ghosts.size > 0
      ? ghostsIn(
          state,
          tilesBetween(
            tileUnder(area),
            tileUnder({ x: area.x + area.width, y: area.y + area.height }),
          ),
        )
      : [];
  const joints = jointsOf(ghosts);
  ghosts.forEach((ghost, index) => {
    const plot = areaOf(ghost);
    fill(batch, plot, WAITING.tint, 0.3 + 0.15 * pulse(seconds, 0.5));
    drawFigure(batch, ghost, joints[index], WAITING);
    if (plot.width > 1 || (ghost.x + ghost.y) % 5 === 0) {
      const { x, y } = centreOf(plot);
      batch.add(badgeArt('hourglass', LAPIS), x, y, { scale: 0.8 });
    }
  });
}
