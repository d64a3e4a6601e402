import { createTable } from '../../../../core/table';
import type { Point } from './shapes';

/** Something hidden about town, which only a player under one effect can get at. */
export interface Curio extends Point {
  id: string;
  /** How far above the ground it is. */
  height: number;
  needs: string;
  name: string;
  /** What is in the way. */
  clue: string;
  found: string;
}

// prettier-ignore
export const CURIOS = createTable<Curio>([
  { id: 'ball', x: -10.5, z: -6, height: 2.1, needs: 'bouncy', name: 'Every lost football', clue: 'On top of a hedge. One good spring would do it.', found: 'Forty-one of them, and a note from Nigel.' },
  { id: 'flake', x: 10.6, z: -4.4, height: 2.9, needs: 'floaty', name: 'Mr Front’s real accounts', clue: 'On the roof of the van, with nothing to climb.', found: 'He really does sell ice cream. He is so ashamed.' },
  { id: 'ring', x: -16.4, z: -3, height: 0.1, needs: 'pocket', name: 'Nan’s first wedding ring', clue: 'Down a drain, through a very narrow grating.', found: 'It did not fall. It was thrown, and from some distance.' },
  { id: 'duck', x: 0.8, z: 2.1, height: 0.7, needs: 'squeaky', name: 'The fountain’s duck', clue: 'It comes only to those who speak its language.', found: 'It has been skimming the wishes for years.' },
  { id: 'anchor', x: -58.2, z: 16.4, height: 0.1, needs: 'magnetic', name: 'The Yacht Club’s only key', clue: 'Off the edge of the quay, and made of iron.', found: 'It is to a yacht. Nobody must ever know.' },
  { id: 'map', x: -83.2, z: 4.1, height: 0.1, needs: 'glowing', name: 'A smuggler’s packed lunch', clue: 'In an alley too dark to search without a light.', found: 'The sandwich has a false bottom.' },
  { id: 'bottle', x: -50, z: 4, height: 2.8, needs: 'lanky', name: 'A message in a bottle', clue: 'On a container, just beyond the longest arm.', found: '“We have been trying to reach you about your raft.”' },
  { id: 'ice', x: -47.6, z: -4.6, height: 0.1, needs: 'toasty', name: 'A fish finger of great age', clue: 'Frozen into a block behind the fish stall.', found: 'It is from before they knew about the other fingers.' },
  { id: 'guest-list', x: 44.4, z: 15.9, height: 0.1, needs: 'disco', name: 'Club Alibi’s guest list', clue: 'The bouncer hands it only to somebody with moves.', found: 'Everybody in town was here all night, every night.' },
  { id: 'pen', x: 81.4, z: 2.8, height: 0.1, needs: 'dapper', name: 'The bank’s pen, unchained', clue: 'The bank gives it only to the properly dressed.', found: 'It has never worked. The chain was to stop you finding out.' },
  { id: 'small-print', x: 52.6, z: 4.2, height: 0.1, needs: 'brainy', name: 'The small print', clue: 'Under the billboard, and too clever for anyone to read.', found: 'By reading it you have agreed to have read it.' },
  { id: 'tomorrow', x: 62.4, z: 1, height: 0.1, needs: 'prophetic', name: 'Tomorrow’s newspaper', clue: 'It has not been left by the statue yet.', found: '“NOTHING HAPPENS”, but you knew that.' },
]);
