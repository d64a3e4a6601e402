import { Option } from 'commander';
import type { CliGame } from '../game';
import { createLadderCommand, PACK_HELP } from './ladder/command';

export const ladder: CliGame = {
  id: 'ladder',
  runFlags: [new Option('--pack <pack>', `ladder: ${PACK_HELP}`)],
  loadHarness: async () => (await import('./ladder/careers')).harness,
  createOptions: async (seed, { pack }) =>
    (await import('./ladder/careers')).createOptions(seed, pack),
  afterLoad: async (state, flags) => (await import('./ladder/careers')).bringUpToDate(state, flags),
  createCommand: createLadderCommand,
};
