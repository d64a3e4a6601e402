import { createTable } from '../../../../core/table';
import { BUILDINGS } from '../../content/buildings';
import { CHANGES, ITEMS } from '../../content/items';
import { LANDS } from '../../content/lands';
import { PERKS } from '../../content/perks';
import { RECIPES } from '../../content/recipes';
import { ancestry, LAST_RESEARCH, STARTING_UNLOCKS } from '../../content/research/catalogue';
import type { ResearchNode, Stage, Unlocks } from '../../content/research/node';
import { FREQUENCIES } from '../../content/runes';
import { GATE } from '../../content/tuning';
import { massOf } from '../goods/ledger';
import { fitsHopper } from '../machines/hopper';
import { canShow, hasAll, reachOf } from './reach';

const BRANCH_SIZES = { K: 14, F: 10, U: 10, C: 4, E: 11, R: 11, G: 9, P: 11 };

function shapeFaults(nodes: readonly ResearchNode[]): string[] {
  const ids = nodes.map(({ id }) => id);
  const expected = Object.entries(BRANCH_SIZES).flatMap(([letter, size]) =>
    Array.from({ length: size }, (_, index) => `${letter}${String(index + 1).padStart(2, '0')}`),
  );
  const exists = {
    lands: LANDS,
    buildings: BUILDINGS,
    recipes: RECIPES,
    perks: PERKS,
    frequencies: createTable(FREQUENCIES.map((id) => ({ id }))),
  };
  return [
    ...expected.filter((id) => !ids.includes(id)).map((id) => `${id} is missing.`),
    ...ids
      .filter((id, index) => !expected.includes(id) || ids.indexOf(id) !== index)
      .map((id) => `${id} is one too many.`),
    ...nodes.flatMap(({ id, requires, unlocks }) => [
      ...requires
        .filter((each) => !ids.includes(each))
        .map((each) => `${id} requires ${each}, which does not exist.`),
      ...(requires.some((each) => ancestry(nodes, each).has(id)) ? [`${id} rests on itself.`] : []),
      ...(Object.values(unlocks).flat().length === 0 ? [`${id} unlocks nothing.`] : []),
      ...Object.entries(exists).flatMap(([kind, table]) =>
        (unlocks[kind as keyof Unlocks] ?? [])
          .filter((each) => !table.find(each))
          .map((each) => `${id} unlocks the unknown ${each}.`),
      ),
    ]),
  ];
}

/** A proof may count only on what it requires, so every order of research closes: life first or death first. */
function proofFaults(nodes: readonly ResearchNode[], node: ResearchNode): string[] {
  const lineage = ancestry(nodes, node.id);
  const earlier = nodes.filter(({ id }) => id !== node.id && lineage.has(id));
  const reach = reachOf(
    [STARTING_UNLOCKS, ...earlier.map(({ unlocks }) => unlocks)],
    node.branch === 'paradox',
  );
  const seen = earlier.flatMap(({ proof }) => proof.stages);
  const isNew = (stage: Stage): boolean =>
    !seen.some(({ signal, subject }) => signal === stage.signal && subject === stage.subject);
  return [
    ...node.proof.stages
      .filter((stage) => !canShow(reach, stage))
      .map(
        ({ signal, subject }) =>
          `${node.id} asks to see “${signal} ${subject}” before that can happen.`,
      ),
    ...Object.keys(node.proof.order?.perMinute ?? {})
      .filter((item) => !reach.items.has(item))
      .map((item) => `${node.id} orders ${item} before it can be made.`),
    // A segment rises only once, so one that rose while the proof looked elsewhere would be lost to it.
    ...(node.proof.stages.slice(1).some(({ signal }) => signal === 'raised')
      ? [`${node.id} could miss a segment for good.`]
      : []),
    ...(node.mainline && !node.proof.order && !node.proof.stages.some(isNew)
      ? [`${node.id} asks for nothing new.`]
      : []),
  ];
}

function mainlineFaults(nodes: readonly ResearchNode[]): string[] {
  const lineage = ancestry(nodes, LAST_RESEARCH);
  const mainline = nodes.filter(({ id }) => lineage.has(id));
  const reach = reachOf([STARTING_UNLOCKS, ...mainline.map(({ unlocks }) => unlocks)], false);
  return [
    ...LANDS.all
      .filter(({ verb }) => !mainline.some((node) => node.verb === verb))
      .map(({ verb }) => `The mainline lacks the verb ${verb}.`),
    ...(reach.buildings.has('cradle') && hasAll(reach, GATE.walkerGoods)
      ? []
      : ['The mainline does not lead to a walker.']),
  ];
}

/** Whatever a node unlocks can be built or made, once all is known. */
function unlockFaults(nodes: readonly ResearchNode[]): string[] {
  const reach = reachOf([STARTING_UNLOCKS, ...nodes.map(({ unlocks }) => unlocks)], true);
  return nodes.flatMap(({ id, unlocks }) =>
    (['buildings', 'recipes'] as const)
      .flatMap((kind) => (unlocks[kind] ?? []).filter((each) => !reach[kind].has(each)))
      .map((each) => `${id} unlocks ${each}, which can never be used.`),
  );
}

function massFaults(): string[] {
  const changes = Object.values(CHANGES).flatMap((each) => Object.entries(each));
  return [
    ...RECIPES.all
      .filter(
        ({ inputs, outputs, grows }) =>
          Math.sign(massOf(outputs) - massOf(inputs)) !== Number(grows),
      )
      .map(({ id }) => `The recipe ${id} does not balance.`),
    ...changes
      .filter(([from, { becomes }]) => ITEMS.get(from).mass !== ITEMS.get(becomes).mass)
      .map(([from]) => `Time changes the mass of ${from}.`),
  ];
}

/** Everything that is wrong with a catalogue, in words. */
export function catalogueFaults(nodes: readonly ResearchNode[]): string[] {
  const faults = shapeFaults(nodes);
  return faults.length > 0
    ? faults
    : [
        ...nodes.flatMap((node) => proofFaults(nodes, node)),
        ...mainlineFaults(nodes),
        ...unlockFaults(nodes),
        ...massFaults(),
        ...RECIPES.all
          .filter((recipe) => !fitsHopper(recipe))
          .map(({ id }) => `No machine could hold the ingredients of ${id}.`),
      ];
}
