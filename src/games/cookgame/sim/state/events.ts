import type { Emit as CoreEmit } from '../../../../core/simulation';
import type { LedgerLine } from '../../content/career/ledger';
import type { Reprisal } from '../../content/trouble/rivals';
import type { Grounds, Message } from './messages';
import type { NightRun, Showdown } from './state';

/** What a customer says of a deal: `pleased`, `hated`, or the id of the effect that they remark on. */
export type Remark = string;

export type Acquisition = 'property' | 'upgrade' | 'station' | 'luxury' | 'employee' | 'dealer';

export type Event =
  | { type: 'cash'; amount: number; line: LedgerLine }
  | { type: 'bought'; itemId: string; amount: number }
  | { type: 'mixed'; batchId: number; effects: readonly string[]; value: number }
  | { type: 'recipeDiscovered'; recipeId: number }
  | { type: 'ruleDiscovered'; additive: string; from: string; to: string }
  | { type: 'packed'; units: number; stashed: number }
  /** Face to face, for a sale or a phone order.  */
  | {
      type: 'sold';
      customerId: string;
      units: number;
      total: number;
      effects: readonly string[];
      remark: Remark | null;
    }
  | { type: 'sampled'; customerId: string; effects: readonly string[]; remark: Remark | null }
  | { type: 'chore'; chore: 'plant' | 'tend' | 'harvest' | 'dry'; slotId: string }
  /** A plant is ripe, or a rack or cooker has put its tubs in the stockroom. */
  | { type: 'stationDone'; slotId: string }
  | { type: 'sprinkleCaught' }
  | { type: 'cooked'; slotId: string; quality: number; prize: boolean }
  | { type: 'tasted'; effects: readonly string[] }
  | { type: 'tasteFaded' }
  | { type: 'officerTreated'; officerId: string }
  | { type: 'curioFound'; curioId: string; reward: number }
  | { type: 'favourDone'; partId: string; effects: readonly string[]; reward: number }
  | {
      type: 'judged';
      showdown: Showdown;
      timesBeaten: number;
      effects: readonly string[];
      won: boolean;
      reward: number;
    }
  | { type: 'nobbled' | 'launched' | 'crateTaken' | 'townClosed' }
  | { type: 'crateDelivered'; run: NightRun }
  | { type: 'crateLost'; cause: 'dropped' | 'caught' | 'ditched' | 'dawn'; cargoId: string }
  | { type: 'gnomeRescued'; gnomeId: string; reward: number }
  | { type: 'goalDone'; goalId: string }
  | { type: 'rankUp'; rank: number }
  | { type: 'acquired'; kind: Acquisition; id: string }
  | { type: 'newDay'; day: number }
  | { type: 'slept' }
  /** The rules moved the player: put the body where the state says. */
  | { type: 'teleported' }
  | { type: 'message'; message: Message }
  | { type: 'orderAsked'; orderId: number }
  | { type: 'dealerSold'; dealerId: string; total: number }
  | { type: 'wanted'; level: number }
  | { type: 'escaped' }
  /** Searched, and found clean. */
  | { type: 'searched' }
  | { type: 'busted'; officerId: string; fine: number; units: number; grounds: Grounds | null }
  | { type: 'raidWarned'; propertyId: string }
  | { type: 'raided'; propertyId: string; fine: number; units: number }
  | { type: 'inquiryOpened' | 'inquiryLapsed' | 'released' }
  | { type: 'framed'; placeId: string }
  | { type: 'reprisal'; rivalId: string; reprisal: Reprisal }
  | { type: 'pranked'; rivalId: string }
  | { type: 'dilemma'; dilemmaId: string }
  | { type: 'dilemmaSettled'; dilemmaId: string; choiceId: string; lucky: boolean; stake: number };

export type Emit = CoreEmit<Event>;
