import { createTable } from '../../../core/table';

/** What is known of a run at its first warp. */
export interface RunRecord {
  /** It was the whole campaign, and not the short one. */
  isWhole: boolean;
  hours: number;
  researched: number;
  buildings: number;
  failures: number;
  undos: number;
  firstLand: 'forest' | 'barrows';
}

export interface Achievement {
  id: string;
  name: string;
  description: string;
  earned(run: RunRecord): boolean;
}

// prettier-ignore
export const ACHIEVEMENTS = createTable<Achievement>([
  { id: 'first-warp', name: 'One Small Step', description: 'Walk a construct through the gate.',
    earned: () => true },
  { id: 'eight-hours', name: 'A Day’s Work', description: 'Finish the whole campaign within eight hours.',
    earned: (run) => run.isWhole && run.hours <= 8 },
  { id: 'scholar', name: 'No Page Unturned', description: 'Finish all 69 proofs of the whole campaign before the first warp.',
    earned: (run) => run.isWhole && run.researched >= 69 },
  { id: 'life-first', name: 'Life Before Death', description: 'Finish the Forest before the Barrows, and warp.',
    earned: (run) => run.firstLand === 'forest' },
  { id: 'death-first', name: 'Death Before Life', description: 'Finish the Barrows before the Forest, and warp.',
    earned: (run) => run.firstLand === 'barrows' },
  { id: 'no-regrets', name: 'No Regrets', description: 'Make the first warp without ever undoing.',
    earned: (run) => run.undos === 0 },
  { id: 'small-footprint', name: 'Light on the Land', description: 'Finish the whole campaign with fewer than 4,000 things still standing, belts and all. Clear what you no longer need.',
    earned: (run) => run.isWhole && run.buildings < 4000 },
  { id: 'hard-way', name: 'The Hard Way', description: 'Warp after the laws have tripped you a thousand times.',
    earned: (run) => run.failures >= 1000 },
]);

/** The five things that no route may skip, and the proof that times each. */
export const DEMONSTRATIONS = [
  { id: 'grown', name: 'Something grown', node: 'F01' },
  { id: 'decayed', name: 'Something decayed', node: 'U01' },
  { id: 'threeStates', name: 'Matter through its three states', node: 'E04' },
  { id: 'echoesSeparated', name: 'Echoes separated', node: 'R02' },
  { id: 'anchorsSynchronised', name: 'Four anchors synchronised', node: 'G08' },
] as const;
