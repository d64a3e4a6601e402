import type { CliGame } from '../game';
import { createCookgameCommand } from './cookgame/command';

export const cookgame: CliGame = {
  id: 'cookgame',
  loadHarness: async () => (await import('../../games/cookgame/harness/harness')).harness,
  createCommand: createCookgameCommand,
};
