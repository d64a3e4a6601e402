import type { FixedDishId } from './dishes';

export const PRACTICE_DISHES = [
  'practice-drawer',
  'practice-loaf',
  'juice',
  'cheese',
  'onion',
  'bruschetta',
  'salted-toast',
  'capers',
  'wasabi',
  'mushrooms',
  'pepper',
  'plain-steak',
  'well-done',
] as const satisfies FixedDishId[];
