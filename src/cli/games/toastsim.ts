import type { CliGame } from '../game';

export const toastsim: CliGame = {
  id: 'toastsim',
  loadHarness: async () => (await import('../../games/toastsim/harness/harness')).harness,
};
