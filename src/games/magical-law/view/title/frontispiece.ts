import { centredArt } from '../art/art';
import { gloryArt, vortexArt, walkerArt, wholeRingArt } from '../art/gate';
import { circle } from '../art/pen';
import { INK } from '../art/palette';

/** The open gate, with the walker on its threshold. */
export const frontispieceArt = centredArt(490, (pen) => {
  pen.shape(circle(0, 0, 420), INK);
  vortexArt.paint(pen);
  gloryArt.paint(pen);
  wholeRingArt.paint(pen);
  pen.at(0, 290, 1.45, () => walkerArt(1).paint(pen));
});
