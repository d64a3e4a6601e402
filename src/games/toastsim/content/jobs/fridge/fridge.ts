export interface ChilledItem {
  name: string;
  /** The lag of its temperature clock once it is out. */
  temperSeconds: number;
  advice: string;
}

export const CHILLED_ITEMS = {
  brie: {
    name: 'brie',
    temperSeconds: 16,
    advice: 'Cold brie tears toast. Drag it out onto the napkin now, and let it warm.',
  },
  steak: {
    name: 'rib eye',
    temperSeconds: 14,
    advice: 'A cold steak sears badly. Drag it out onto the counter, and give it a while.',
  },
} satisfies Record<string, ChilledItem>;

export type ChilledId = keyof typeof CHILLED_ITEMS;

/** The fridge is seen from the front. */
export const FRIDGE = {
  shelf: { x: -1.1, y: 1.55 },
  counter: { x: 1.5, y: 0.1 },
  gripRadius: 1.1,
  /** Let go to the right of this, and it lands on the counter. */
  doorX: 0.2,
};
