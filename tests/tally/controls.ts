import { defineControls } from '../../src/shell/input/controls';

export const controls = defineControls({
  id: 'tally',
  contexts: { table: { label: 'At the table' } },
  actions: {
    roll: { label: 'Roll', context: 'table', keys: ['r'], pad: ['X'], touch: 'Tap Roll' },
    rollTwo: { label: 'Roll two', context: 'table', keys: ['t'], pad: ['Y'] },
  },
});
