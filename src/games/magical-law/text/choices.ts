import type { SettingKey } from '../content/buildings';
import { RARE_GOODS } from '../content/contracts';
import { type Item, ITEMS } from '../content/items';
import { FREQUENCIES, RUNE_NAMES, RUNES } from '../content/runes';
import { BIASES, COMMISSIONS, PORTAL, SCENARIO } from '../content/tuning';
import { touchesAnything } from '../sim/belts/links';
import { AGEING } from '../sim/goods/ageing';
import { isSupplied, supplyOf } from '../sim/inspection/supply';
import { recipesFor } from '../sim/machines/machine';
import { isTrading, portalTargets, portalView } from '../sim/portal/portal';
import { isUnlocked } from '../sim/research/unlocks';
import type { Building, ReadonlyState } from '../sim/state';
import { capitalised } from './names';

type Value = string | number | boolean;

export interface Choice {
  key: SettingKey;
  label: string;
  value: Value | undefined;
  /** An item is `coming` if a belt brings it to this building, or would if all upstream were working. */
  options: { value: Value; label: string; coming?: boolean }[];
}

const LABELS: Record<SettingKey, string> = {
  recipe: 'Recipe',
  item: 'Item',
  frequency: 'Frequency',
  rune: 'Rune',
  span: 'Span',
  bias: 'Bias',
  off: 'Switch',
  sealed: 'Hand-overs',
  priority: 'Served first',
  overflow: 'Overflow',
  when: 'Lets it run',
  threshold: 'Threshold',
  tie: 'Tied to',
};

const SIDES = ['East', 'South', 'West', 'North'];
const THRESHOLDS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

function worded(words: readonly string[]): Choice['options'] {
  return words.map((value) => ({ value, label: capitalised(value) }));
}

/** The solids that have been made, that a machine is set to make, or that may turn up unasked. The sandbox knows them all. */
function knownItems(state: ReadonlyState): string[] {
  const traded = state.mode === 'portal' || state.victoryTick !== null;
  const returns = traded ? [SCENARIO.target, 'residue', 'catalyst', ...PORTAL.strays] : [];
  const commissioned =
    state.mode === 'portal' ? COMMISSIONS.laterRarities : traded ? Object.keys(RARE_GOODS) : [];
  const planned = new Set(
    [...state.works].flatMap(({ recipe }) => Object.keys(recipe?.outputs ?? {})),
  );
  const isKnown = ({ id, index, land, tags }: Item): boolean =>
    state.ledger.made[index]! > 0 ||
    planned.has(id) ||
    returns.includes(id) ||
    commissioned.includes(id) ||
    (isUnlocked(state, 'lands', land) && (AGEING[land].isResult[index]! || tags.includes('echo')));
  return ITEMS.all
    .filter((item) => !item.fluid && (state.mode === 'sandbox' || isKnown(item)))
    .map(({ id }) => id);
}

function optionsFor(state: ReadonlyState, building: Building, key: SettingKey): Choice['options'] {
  switch (key) {
    case 'recipe':
      return recipesFor(state, building).map(({ id, name }) => ({ value: id, label: name }));
    case 'item': {
      const ids = isTrading(state, building) ? portalTargets(state) : knownItems(state);
      const isForeign = (id: string): number => Number(ITEMS.get(id).land !== building.land);
      // Before any belt tells what a filter is for, its own land's goods are the likeliest.
      const isFilter = building.type.role === 'filter';
      const ordered = isFilter ? ids.toSorted((a, b) => isForeign(a) - isForeign(b)) : ids;
      return ordered.map((id) => ({
        value: id,
        label: ITEMS.get(id).name,
        coming: isFilter && isSupplied(supplyOf(state, building, id)),
      }));
    }
    case 'frequency':
      return worded(FREQUENCIES.filter((id) => isUnlocked(state, 'frequencies', id)));
    case 'rune':
      return RUNES.map((value) => ({ value, label: RUNE_NAMES[value] }));
    case 'span':
      return Array.from({ length: building.type.reach - 1 }, (_, gap) => ({
        value: gap + 2,
        label: `Over ${gap + 1}`,
      }));
    case 'bias':
      return worded(BIASES);
    case 'sealed':
      return [
        { value: false, label: 'By touch' },
        { value: true, label: 'Belts only' },
      ];
    case 'priority':
    case 'overflow':
      return [{ value: false, label: 'None' }, ...SIDES.map((label, value) => ({ value, label }))];
    case 'when':
      return worded(['below', 'above']);
    case 'threshold':
      return THRESHOLDS.map((value) => ({ value, label: `${value}%` }));
    case 'tie':
      return [];
    case 'off':
      return [
        { value: false, label: 'On' },
        { value: true, label: 'Off' },
      ];
  }
}

export function choicesOf(state: ReadonlyState, building: Building): Choice[] {
  if (building.type.role === 'gate' && !isTrading(state, building)) {
    return [];
  }
  const trade = portalView(state, building);
  const shown = {
    off: false,
    sealed: false,
    priority: false,
    overflow: false,
    item: trade?.target,
    bias: trade?.bias,
    ...building.settings,
    tie: undefined,
  };
  // A sensor is tied on the map, a tap is tuned by its spring, and a seal matters only where something touches.
  const isOffered = (key: SettingKey): boolean =>
    key !== 'tie' &&
    building.type.effect !== 'taps-ley' &&
    (key !== 'sealed' || shown.sealed || touchesAnything(state, building));
  return building.type.settings.filter(isOffered).map((key) => ({
    key,
    label: LABELS[key],
    value: shown[key],
    options: optionsFor(state, building, key),
  }));
}
