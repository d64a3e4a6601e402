import fc from 'fast-check';
import { harness } from '../tally/harness';
import { describeContract } from './suite';

describeContract(harness, {
  steps: 700,
  edits: 40,
  commands: fc.record({ dice: fc.integer({ min: -1, max: 7 }) }),
});
