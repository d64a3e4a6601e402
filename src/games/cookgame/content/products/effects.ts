import type { Effect } from '../../sim/mixing/table';
import { createTable } from '../../../../core/table';

/** How an effect shows on whoever has just had some, in the effect's colour. */
export type EffectVisual =
  | 'bounce'
  | 'wobble'
  | 'spin'
  | 'float'
  | 'glow'
  | 'sparkle'
  | 'bubbles'
  | 'smoke'
  | 'notes'
  | 'big-head'
  | 'tiny'
  | 'tall';

export interface GameEffect extends Effect {
  visual: EffectVisual;
  blurb: string;
}

type Row = [name: string, multiplier: number, color: string, visual: EffectVisual, blurb: string];

function tier(level: number, rows: Record<string, Row>): GameEffect[] {
  return Object.entries(rows).map(([id, [name, multiplier, color, visual, blurb]]) => ({
    id,
    name,
    multiplier,
    tier: level,
    color,
    visual,
    blurb,
  }));
}

// prettier-ignore
export const EFFECTS = createTable([
  ...tier(1, {
    giggly: ['Giggly', 1.12, '#ffb84d', 'wobble', 'Finds the word "plinth" unbearably funny.'],
    bouncy: ['Bouncy', 1.14, '#ff8a7a', 'bounce', 'Stairs become optional, and so does stopping.'],
    squeaky: ['Squeaky', 1.1, '#ffe066', 'notes', 'Every footstep is a small announcement.'],
    fuzzy: ['Fuzzy', 1.1, '#d9a679', 'smoke', 'Grows a light, tasteful nap, like a peach.'],
    polite: ['Polite', 1.08, '#9fd8cb', 'wobble', 'Apologises to doors, and means it.'],
    bubbly: ['Bubbly', 1.13, '#8fd3ff', 'bubbles', 'Speaks in bubbles. Pop one to hear it.'],
    soggy: ['Soggy', 1.04, '#8aa6c1', 'bubbles', 'Has their own personal drizzle.'],
    smug: ['Smug', 1.09, '#c9a0dc', 'big-head', 'Knew that this would happen.'],
    hiccupy: ['Hiccupy', 1.06, '#b5d97a', 'bounce', 'Hiccups in waltz time.'],
    dizzy: ['Dizzy', 1.07, '#f7a8d0', 'spin', 'Takes every corner twice.'],
    toasty: ['Toasty', 1.11, '#f2994a', 'smoke', 'Warm enough to attract cats.'],
    beige: ['Beige', 1.02, '#d6c7a8', 'tiny', 'Develops strong views on parking.'],
  }),
  ...tier(2, {
    sparkly: ['Sparkly', 1.22, '#ff9de2', 'sparkle', 'Will still be found in the carpet next spring.'],
    floaty: ['Floaty', 1.24, '#a5b4fc', 'float', 'Hovers at about the height of a doorstep.'],
    operatic: ['Operatic', 1.2, '#f0616d', 'notes', 'Asks for the salt in three acts.'],
    glowing: ['Glowing', 1.23, '#b8f55a', 'glow', 'Can read in bed by their own elbows.'],
    lanky: ['Lanky', 1.17, '#6fcf97', 'tall', 'Finally sees what is on top of the fridge.'],
    pocket: ['Pocket-sized', 1.18, '#7fdbda', 'tiny', 'Travels for the price of a stamp.'],
    brainy: ['Brainy', 1.21, '#bb8bf5', 'big-head', 'Understands the bin collection calendar.'],
    magnetic: ['Magnetic', 1.19, '#9aa5b8', 'wobble', 'Popular, chiefly with cutlery.'],
    disco: ['Disco', 1.25, '#e86bf0', 'spin', 'Points at the ceiling, then at the floor.'],
    nautical: ['Nautical', 1.16, '#4aa3df', 'wobble', 'Calls the kitchen "the galley".'],
    frosted: ['Frosted', 1.18, '#c8f1ff', 'sparkle', 'Iced on top, with their name piped on.'],
    dapper: ['Dapper', 1.2, '#d4a24c', 'tall', 'A waistcoat arrives from somewhere.'],
  }),
  ...tier(3, {
    cosmic: ['Cosmic', 1.36, '#8b7bff', 'float', 'Acquires a small moon.'],
    regal: ['Regal', 1.33, '#f5c542', 'glow', 'Waves from the wrist. Swans obey.'],
    prophetic: ['Prophetic', 1.35, '#4fd6b8', 'big-head', 'Knows when the bus will really come.'],
    volcanic: ['Volcanic', 1.32, '#ff6b3d', 'smoke', 'Dormant, mostly. Good for the soil.'],
    rainbow: ['Rainbow', 1.38, '#ff7eb6', 'sparkle', 'Followed about by people with spades.'],
    backwards: ['Backwards', 1.31, '#62c2f0', 'spin', 'Enjoyed it tremendously tomorrow.'],
    thunderous: ['Thunderous', 1.34, '#ffd93d', 'bounce', 'Count the seconds to learn how far off they are.'],
    legendary: ['Legendary', 1.42, '#ffab40', 'glow', 'Already has a ballad, and a car park named after them.'],
  }),
]);
