/** `temperSeconds` is the lag of an item's temperature clock once it is out. */
export const CHILLED_ITEMS = { brie: { temperSeconds: 16 }, steak: { temperSeconds: 14 } };

export type ChilledId = keyof typeof CHILLED_ITEMS;

/** The fridge is seen from the front. */
export const FRIDGE = {
  shelf: { x: -1.1, y: 1.55 },
  counter: { x: 1.5, y: 0.1 },
  gripRadius: 1.1,
  /** Let go to the right of this, and it lands on the counter. */
  doorX: 0.2,
};
