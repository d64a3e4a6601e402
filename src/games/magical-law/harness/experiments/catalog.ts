import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { machinesNeeded } from '../../sim/research/machines-needed';
import { catalogueFaults } from '../../sim/research/validator';

export const catalog = defineExperiment({
  description: 'Lists the research nodes, and whatever the validator finds wrong with them.',
  parameters: z.object({}),
  run: () => ({
    nodes: NODES.all.map((node) => {
      const { id, name, requires, verb, mainline } = node;
      return { id, name, requires, verb, mainline, machinesNeeded: machinesNeeded(node) };
    }),
    recipesBySeconds: Object.fromEntries(
      [...new Set(RECIPES.all.map(({ seconds }) => seconds))].map((each) => [
        each,
        RECIPES.all.filter(({ seconds }) => seconds === each).length,
      ]),
    ),
    faults: catalogueFaults(NODES.all),
  }),
});
