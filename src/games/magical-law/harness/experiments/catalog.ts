import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { NODES } from '../../content/research/catalogue';
import { catalogueFaults } from '../../sim/research/validator';

export const catalog = defineExperiment({
  description: 'Lists the research nodes, and whatever the validator finds wrong with them.',
  parameters: z.object({}),
  run: () => ({
    nodes: NODES.all.map(({ id, name, requires, verb, mainline }) => ({
      id,
      name,
      requires,
      verb,
      mainline,
    })),
    faults: catalogueFaults(NODES.all),
  }),
});
