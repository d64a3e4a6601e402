import { Option } from 'commander';
import type { CliGame } from '../game';

export const magicalLaw: CliGame = {
  id: 'magical-law',
  loadHarness: async () => (await import('../../games/magical-law/harness/harness')).harness,
  runFlags: [
    new Option('--mode <mode>', 'magical-law: what to play (default: campaign)').choices([
      'campaign',
      'short',
      'portal',
      'sandbox',
    ]),
  ],
  createOptions: async (seed, { mode = 'campaign' }) => ({ mode, seed }),
};
