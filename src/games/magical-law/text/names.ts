import { BUILDINGS } from '../content/buildings';
import { ITEMS } from '../content/items';
import { LANDS } from '../content/lands';
import { PERKS } from '../content/perks';
import { RECIPES } from '../content/recipes';
import { NODES } from '../content/research/catalogue';
import type { ResearchNode } from '../content/research/node';
import { UNLOCK_KINDS, type UnlockKind } from '../sim/research/unlocks';

/* Things as they are named in mid-sentence. */

/** A god keeps his capital. */
function lowered(name: string): string {
  return name.startsWith('Janus ') ? name : name.toLowerCase();
}

export function itemName(id: string): string {
  return lowered(ITEMS.get(id).name);
}

export function recipeName(id: string): string {
  return lowered(RECIPES.get(id).name);
}

export function buildingName(id: string): string {
  return BUILDINGS.get(id).name.toLowerCase();
}

export function placeName(id: string): string {
  const { name } = LANDS.get(id);
  return id === 'ember' ? name : `the ${name}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function unlockName(kind: UnlockKind, id: string): string {
  return kind === 'frequencies'
    ? `${capitalised(id)} mana`
    : { lands: LANDS, buildings: BUILDINGS, recipes: RECIPES, perks: PERKS }[kind].get(id).name;
}

export function unlockNames(node: ResearchNode): { kind: UnlockKind; id: string; name: string }[] {
  return UNLOCK_KINDS.flatMap((kind) =>
    (node.unlocks[kind] ?? []).map((id) => ({ kind, id, name: unlockName(kind, id) })),
  );
}

export function lockedReason(kind: UnlockKind, id: string): string {
  const node = NODES.all.find(({ unlocks }) => unlocks[kind]?.includes(id));
  const name = unlockName(kind, id);
  return node ? `${name} needs the proof “${node.name}”.` : `${name} belongs to the sandbox.`;
}
