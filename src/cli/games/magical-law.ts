import { Option } from 'commander';
import * as z from 'zod';
import { decodeText } from '../../core/files/text';
import { type AnyHarness, defineExperiment } from '../../core/harness';
import { readInputFile } from '../files';
import type { CliGame } from '../game';

/** Only the command line can read a file, so the experiment that needs one joins the harness here. */
async function loadHarness(): Promise<AnyHarness> {
  const { harness } = await import('../../games/magical-law/harness/harness');
  const { blueprintParameters, measureBlueprint } =
    await import('../../games/magical-law/harness/experiments/blueprint');
  const { readShareString } = await import('../../games/magical-law/sim/blueprints/share-string');
  const blueprint = defineExperiment({
    description:
      'Builds the share string in a file on bare ground, warms it up, and counts what it delivers in as long again.',
    parameters: blueprintParameters.extend({
      file: z.string({ error: 'give the file that holds a share string' }),
    }),
    run({ file, seed, ...parameters }) {
      const { layout } = readShareString(decodeText(readInputFile(file), file));
      return measureBlueprint(layout, parameters, seed);
    },
  });
  const common: AnyHarness = harness;
  return { ...common, experiments: { ...harness.experiments, blueprint } };
}

export const magicalLaw: CliGame = {
  id: 'magical-law',
  loadHarness,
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
