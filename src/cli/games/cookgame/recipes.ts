import { readJsonDocument } from '../../../core/files/json-document';
import { createEngine, type Engine } from '../../../games/cookgame/sim/mixing/engine';
import { engine as gameEngine } from '../../../games/cookgame/sim/mixing/products';
import { findBest, type Found } from '../../../games/cookgame/sim/mixing/search';
import { parseTable, type Product } from '../../../games/cookgame/sim/mixing/table';
import { readInputFile } from '../../files';
import { createProgress, printResult, type OutputFlags } from '../../output';

type Flags = OutputFlags & { table?: string };

function loadEngine({ table }: Flags): Engine {
  return table === undefined
    ? gameEngine
    : createEngine(parseTable(readJsonDocument(readInputFile(table), table)));
}

function describe(result: Record<string, readonly string[] | number>): string {
  return Object.entries(result)
    .map(
      ([key, value]) => `${key}: ${typeof value === 'number' ? value : value.join(', ') || 'none'}`,
    )
    .join('\n');
}

export function mix(baseId: string, additiveIds: string[], flags: Flags): void {
  const engine = loadEngine(flags);
  const product = additiveIds.reduce<Product>(engine.mix, { baseId, effects: [] });
  const result = { effects: product.effects, value: engine.value(product) };
  printResult(flags, result, describe(result));
}

export function best(baseId: string, flags: Flags & { depth: number }): void {
  const { depth } = flags;
  const progress = createProgress();
  // With no effect asked for, the plain base at least is found.
  const found = findBest(loadEngine(flags), { baseId, depth }, ({ step, sets }) =>
    progress(`Step ${step} of ${depth}: ${sets} effect sets`),
  ) as Found;
  printResult(flags, found, describe({ ...found }));
}
