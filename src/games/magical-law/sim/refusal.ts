import type { LandId } from '../content/lands';
import type { Unlocks } from '../content/research/node';
import type { Frequency } from '../content/runes';
import type { Action } from './commands';
import type { State } from './state';

/** Why a command can't be carried out. `text/refusals.ts` words each. */
export type Refusal =
  | {
      code:
        | 'nothing-there'
        | 'nothing-to-build'
        | 'nothing-to-remove'
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'already-there'
        | 'already-set'
        | 'no-contracts'
        | 'no-seal'
        | 'off-the-map'
        | 'off-the-border'
        | 'on-a-border'
        | 'over-a-border'
        | 'not-an-outer-land'
        | 'no-deposit'
        | 'on-the-causeway'
        | 'on-a-spring'
        | 'off-the-spring'
        | 'wells-too-close'
        | 'away-from-the-keep';
    }
  | {
      code:
        | 'unbuildable'
        | 'irremovable'
        | 'wrong-land'
        | 'not-in-trial'
        | 'in-the-way'
        | 'span-too-long';
      building: string;
    }
  | { code: 'in-a-pool'; land: LandId }
  | { code: 'wrong-spring'; frequency: Frequency }
  | { code: 'no-such-setting'; building: string; key: string }
  | { code: 'wrong-recipe'; building: string; recipe: string }
  | { code: 'not-solid' | 'not-offered' | 'wilts'; item: string }
  | { code: 'locked'; kind: keyof Unlocks; id: string }
  | { code: 'unaffordable'; item: string; cost: number; stock: number }
  | { code: 'no-need'; action: Action }
  | { code: 'proved' | 'not-open'; node: string };

/** What a command does once nothing stands in its way. A handler returns this or a refusal, and changes nothing itself. */
export type Deed = (state: State) => void;
