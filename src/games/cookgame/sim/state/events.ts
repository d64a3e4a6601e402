import type { Emit as CoreEmit } from '../../../../core/simulation';
import type { LedgerLine } from '../../content/career/ledger';
import type { Message } from './state';

/** Why the police gave chase. */
export type Grounds = 'deal' | 'heat' | 'curfew';

export type Event =
  | { type: 'cash'; amount: number; line: LedgerLine }
  | { type: 'bought'; itemId: string; amount: number }
  | { type: 'mixed'; batchId: number; effects: readonly string[]; value: number }
  | { type: 'recipeDiscovered'; recipeId: number }
  | { type: 'ruleDiscovered'; additive: string; from: string; to: string }
  | { type: 'packed'; units: number; stashed: number }
  /** Face to face, for a sale or a phone order. `line` is what the customer says. */
  | {
      type: 'sold';
      customerId: string;
      units: number;
      total: number;
      effects: readonly string[];
      line: string;
    }
  | { type: 'sampled'; customerId: string; effects: readonly string[]; line: string }
  | { type: 'chore'; chore: 'plant' | 'tend' | 'harvest' | 'dry'; slotId: string }
  /** A plant is ripe, or a rack or cooker has put its tubs in the stockroom. */
  | { type: 'stationDone'; slotId: string }
  | { type: 'sprinkleCaught' }
  | { type: 'cooked'; slotId: string; quality: number }
  | { type: 'gnomeRescued'; gnomeId: string; reward: number }
  | { type: 'goalDone'; goalId: string }
  | { type: 'rankUp'; rank: number }
  /** A property, upgrade, station, luxury, employee or dealer. */
  | { type: 'acquired'; name: string }
  | { type: 'newDay'; day: number }
  | { type: 'slept' }
  /** The rules moved the player: put the body where the state says. */
  | { type: 'teleported' }
  | { type: 'message'; message: Message }
  | { type: 'orderAsked'; orderId: number }
  | { type: 'dealerSold'; dealerId: string; total: number }
  /** `grounds` is null when a chase has only dragged on. */
  | { type: 'wanted'; level: number; grounds: Grounds | null }
  | { type: 'escaped' }
  /** Searched, and found clean. */
  | { type: 'searched' }
  | { type: 'busted'; officerId: string; fine: number; units: number }
  | { type: 'raidWarned'; propertyId: string }
  | { type: 'raided'; propertyId: string; fine: number; units: number }
  /** `line` is what their boss says about it. */
  | { type: 'reprisal' | 'pranked'; rivalId: string; line: string }
  | { type: 'dilemma'; dilemmaId: string }
  | { type: 'dilemmaSettled'; dilemmaId: string; text: string; lucky: boolean };

export type Emit = CoreEmit<Event>;
