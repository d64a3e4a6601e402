import { createTable } from '../../../../core/table';

/** How something changes the way that the player moves or is seen. Numbers multiply. */
export interface Traits {
  speed: number;
  /** How far off an officer can see them. */
  sight: number;
  /** How fast an officer grows suspicious. */
  suspicion: number;
  /** How badly a crate wobbles. */
  wobble: number;
  /** While they move, an officer this near hears them, whichever way he faces. The loudest counts. */
  noiseMetres: number;
  muffled: boolean;
  /** Seen over whatever stands in a square. */
  tall: boolean;
  clearsHedges: boolean;
  /** Over everything that stands in a square. */
  drifts: boolean;
  reversed: boolean;
  veers: boolean;
  slides: boolean;
}

export const ORDINARY_TRAITS: Traits = {
  speed: 1,
  sight: 1,
  suspicion: 1,
  wobble: 1,
  noiseMetres: 0,
  muffled: false,
  tall: false,
  clearsHedges: false,
  drifts: false,
  reversed: false,
  veers: false,
  slides: false,
};

export const HEDGE_IDS = ['hedge-north', 'hedge-south', 'planter'];

/** What an effect does to a player who has tasted it. */
// prettier-ignore
export const POWERS = createTable<Partial<Traits> & { id: string; does: string }>([
  { id: 'bouncy', clearsHedges: true, wobble: 1.3, does: 'Clears hedges. Bad for crates.' },
  { id: 'floaty', drifts: true, speed: 0.9, wobble: 0.6, does: 'Drifts over vans and fountains, and steadies a crate.' },
  { id: 'squeaky', noiseMetres: 5, does: 'The police hear your steps from 5\u00a0m.' },
  { id: 'operatic', noiseMetres: 8, does: 'The police hear you coming from 8\u00a0m.' },
  { id: 'thunderous', speed: 1.35, noiseMetres: 7, does: 'A third faster, and heard from 7\u00a0m.' },
  { id: 'fuzzy', muffled: true, does: 'Muffles every noise that you make or carry.' },
  { id: 'polite', suspicion: 0.6, does: 'The police are slower to suspect you.' },
  { id: 'dapper', suspicion: 0.5, does: 'The police take twice as long to suspect you.' },
  { id: 'regal', suspicion: 0.3, sight: 1.2, does: 'Noticed sooner, but hardly ever suspected.' },
  { id: 'beige', sight: 0.65, does: 'The police must be a third nearer to notice you.' },
  { id: 'pocket', sight: 0.5, speed: 0.85, does: 'Seen from only half as far, on shorter legs.' },
  { id: 'glowing', sight: 1.6, does: 'Gives you away from much further off.' },
  { id: 'sparkly', sight: 1.25, does: 'Catches the police’s eye from further off.' },
  { id: 'rainbow', sight: 1.5, speed: 1.15, does: 'Quick, and visible for miles.' },
  { id: 'lanky', speed: 1.25, tall: true, does: 'Long strides, but seen over hedges and vans.' },
  { id: 'disco', speed: 1.2, does: 'A fifth faster on your feet.' },
  { id: 'nautical', wobble: 0.45, does: 'Sea legs: a crate hardly wobbles.' },
  { id: 'magnetic', wobble: 0.6, does: 'A crate clings to you by its nails.' },
  { id: 'hiccupy', wobble: 1.5, does: 'Jolts whatever you carry.' },
  { id: 'dizzy', veers: true, does: 'You veer from side to side.' },
  { id: 'frosted', slides: true, speed: 1.15, does: 'You skate: quick, and slow to stop.' },
  { id: 'backwards', reversed: true, suspicion: 0.25, does: 'You walk the wrong way, so you seem to be leaving.' },
]);
