import type { Day, PracticeDish } from './day';
import { STOVE_DAYS, STOVE_PRACTICE } from './stove';
import { TOAST_DAYS, TOAST_PRACTICE } from './toast';

/** The campaign, in order. */
export const DAYS: readonly Day[] = [...TOAST_DAYS, ...STOVE_DAYS];

export const PRACTICE_DISHES: readonly PracticeDish[] = [...TOAST_PRACTICE, ...STOVE_PRACTICE];
