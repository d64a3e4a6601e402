import type { Script } from '../../../../core/bots';
import { PINCH, SALTS, type SaltId } from '../../content/stove/salt';
import type { Cook } from '../cook/cook';

const PINCH_SPACING = 0.45;

export function* sprinkle(cook: Cook, salt: SaltId, pinches: number = PINCH.perDose): Script {
  yield* cook.tap(SALTS[salt].pot);
  for (let pinch = 0; pinch < pinches; pinch++) {
    const across = ((pinch % PINCH.perDose) - 1) * PINCH_SPACING;
    yield* cook.tap({ x: PINCH.dish.x + across, y: PINCH.dish.y });
    yield* cook.wait(cook.style.lagSeconds);
  }
}
