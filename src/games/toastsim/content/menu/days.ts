import type { TwistId } from '../equipment';
import type { FixedDishId } from './dishes';

export interface ServicePlan {
  /** How long the door is open. */
  seconds: number;
  /** How busy it is, as a morning of Endless would be. */
  morning: number;
  /** How much of the menu is on: see `MENU_LEVELS`. */
  level: number;
  twist?: TwistId;
}

export interface Day {
  /** Saves keep best grades under it. */
  id: string;
  dishes: readonly FixedDishId[];
  service?: ServicePlan;
}

function day(id: string, ...dishes: FixedDishId[]): Day {
  return { id, dishes };
}

function service(
  number: number,
  seconds: number,
  morning: number,
  level: number,
  twist?: TwistId,
): Day {
  return { id: `service-${number}`, dishes: [], service: { seconds, morning, level, twist } };
}

export const FIRST_DAY = '1';
export const LAST_TICKET = 'last';

/** The campaign, in order. A service can be left for later: only a day opens the next. */
// prettier-ignore
export const CAMPAIGN: readonly Day[] = [
  day(FIRST_DAY, 'first-toast'), day('2', 'proper-knife'), day('3', 'sourdough'), service(1, 120, 0, 1),
  day('4', 'anniversary-jam'), day('5', 'cold-butter'), service(2, 150, 0, 2),
  day('6', 'raisin-toast'), day('7', 'mitey'), service(3, 180, 1, 3),
  day('8', 'his-half', 'her-half'), day('9', 'brie'), service(4, 180, 1, 4),
  day('10', 'doorstop'), day('11', 'vitamins'), service(5, 210, 1, 5),
  day('12', 'cheddar'), day('13', 'onion'), day('14', 'bruschetta'), service(6, 210, 2, 6),
  day('salt', 'salted-toast'), day('mushrooms', 'mushrooms'), service(7, 240, 2, 7),
  day('steak', 'plain-steak'), day('15', 'rib-eye'), service(8, 300, 2, 7),
  day('forks', 'forked'), service(9, 300, 2, 8, 'draught'),
  day('capers', 'capers'), service(10, 300, 2, 9, 'brownout'),
  day('pepper', 'pepper-toast'), service(11, 300, 3, 10, 'surge'),
  day('well-done', 'well-done'), service(12, 300, 3, 11, 'blunt'),
  day('wasabi', 'wasabi'), service(13, 300, 3, 12, 'heavy-hand'),
  day('full', 'full-breakfast'), service(14, 300, 4, 12),
  day(LAST_TICKET, 'blank'),
];

/** The days on which he sits alone, and gives a mark. */
export const DAYS = CAMPAIGN.filter(({ id, service: plan }) => !plan && id !== LAST_TICKET);

/** From here on, a numbered day is a single order of his, drawn from the save's seed. */
export const FIRST_USUAL_DAY = 16;
