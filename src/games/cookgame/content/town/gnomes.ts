import { createTable } from '../../../../core/table';
import type { Point } from './shapes';

/** A runaway from Nan's garden. Each has overheard a mixing rule, and has a little put by. */
export interface Gnome extends Point {
  id: string;
  name: string;
  /** Where to look, as the People page tells it. */
  clue: string;
  excuse: string;
}

type Row = [name: string, x: number, z: number, clue: string, excuse: string];

// prettier-ignore
const ROWS: Record<string, Row> = {
  norman: ['Gnorman', -1.6, -18.6, 'Got as far as the side of the garage', 'I was going to see the world. It is bigger than it looks.'],
  nora: ['Gnora', 11, -6.8, 'Heard a jingle, and followed it', 'I have been in this queue since June.'],
  neville: ['Gneville', -28.4, 13.4, 'Last seen at his Wits End', 'I only came out to fish. Nobody mentioned water.'],
  nancy: ['Gnancy', 18.1, 18.4, 'Went to report herself missing', 'They said to wait here and not to move. I am good at that.'],
  nelson: ['Gnelson', -69, 7.1, 'Needed an alibi, or an assortment', 'I was never here, and I have the paperwork.'],
  nina: ['Gnina', -88.4, -13.8, 'Applied to the Yacht Club', 'Blackballed. It was the hat.'],
  ned: ['Gned', -31.8, 14, 'Ran away to sea, and stopped just short', 'It moves about. You never told me that it moves about.'],
  noreen: ['Gnoreen', -50.9, -18.4, 'Wanted work in canning', 'Overqualified, apparently. I can stand still and smile.'],
  nigella: ['Gnigella', 51, 6.4, 'Has gone behind the scenes in advertising', 'From this side it is all just planks.'],
  noel: ['Gnoel', 88.4, -14.4, 'Registered himself at Shell Court', 'Legally I am a holding company. I am holding a spade.'],
  nat: ['Gnat', 53.3, 18.4, 'Went clubbing, next door to the law', 'No pointy hats, he said. So I have been dancing out here.'],
  nostradamus: ['Gnostradamus', 71.5, 6.5, 'Is hedging his bets downtown', 'You are four minutes late.'],
};

export const GNOMES = createTable<Gnome>(
  Object.entries(ROWS).map(([id, [name, x, z, clue, excuse]]) => ({
    id,
    name,
    x,
    z,
    clue,
    excuse,
  })),
);
