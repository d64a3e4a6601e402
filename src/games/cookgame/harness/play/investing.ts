import type { Script } from '../../../../core/bots';
import type { UpgradeId } from '../../content/career/estate';
import type { StationKind } from '../../content/career/stations';
import { RIVALS } from '../../content/trouble/rivals';
import { stakeOf } from '../../sim/career/accounts';
import { rejectionOf } from '../../sim/simulation';
import type { Command } from '../../sim/state/commands';
import { PAUSES, sendAndWait, type Actor } from './actor';

/** What it keeps in hand for supplies and wages. */
const RESERVE_STAKES = 2;

function build(propertyId: string, firstSlot: number, ...kinds: StationKind[]): Command[] {
  return kinds.map((kind, index) => ({
    type: 'build',
    slotId: `${propertyId}-slot-${firstSlot + index}`,
    kind,
  }));
}

function upgrade(propertyId: string, ...upgradeIds: UpgradeId[]): Command[] {
  return upgradeIds.map((upgradeId) => ({ type: 'buyUpgrade', propertyId, upgradeId }));
}

function luxuries(...luxuryIds: string[]): Command[] {
  return luxuryIds.map((luxuryId) => ({ type: 'buyLuxury', luxuryId }));
}

function hire(propertyId: string, ...employeeIds: string[]): Command[] {
  return employeeIds.map((employeeId) => ({ type: 'hire', employeeId, propertyId }));
}

function dealers(...dealerIds: string[]): Command[] {
  return dealerIds.map((dealerId) => ({ type: 'hireDealer', dealerId }));
}

/** In order of preference. It buys the first that it can without touching its reserve. */
const WISH_LIST: readonly Command[] = [
  ...RIVALS.all.map(({ id }): Command => ({ type: 'buyOut', rivalId: id })),
  ...build('garage', 3, 'plot', 'rack', 'plot', 'cooker'),
  ...luxuries('bicycle', 'trousers'),
  ...luxuries('pigeon'),
  ...upgrade('garage', 'lamps', 'fans', 'wireless', 'tubs'),
  ...hire('garage', 'fern', 'whisk', 'parcel'),
  ...luxuries('cardigan'),
  ...dealers('tina', 'neil'),
  ...upgrade('garage', 'shelves'),
  { type: 'buyProperty', propertyId: 'bungalow' },
  ...build('bungalow', 1, 'cooker', 'cooker', 'cooker'),
  ...hire('bungalow', 'ladle'),
  ...upgrade('bungalow', 'fans', 'tubs'),
  ...luxuries('ribbons', 'hat', 'trolley', 'launderette', 'taxi'),
  { type: 'buyProperty', propertyId: 'cannery' },
  ...build('cannery', 1, 'mixer', 'packer', 'rack', 'plot', 'plot', 'plot', 'plot', 'plot'),
  ...hire('cannery', 'trowel', 'blender', 'octavia'),
  ...dealers('chad', 'mime', 'concierge'),
  ...upgrade('cannery', 'lamps', 'fans', 'tubs'),
  ...luxuries('goose', 'jingle', 'urn', 'newspaper'),
  { type: 'buyProperty', propertyId: 'tower' },
  ...build('tower', 1, 'cooker', 'cooker', 'cooker', 'cooker', 'cooker', 'cooker'),
  ...hire('tower', 'nan'),
  ...upgrade('tower', 'fans', 'tubs'),
  ...luxuries('lawyer', 'ship', 'blimp'),
  ...luxuries('statue', 'peerage', 'moon'),
];

function isForProduction(command: Command): boolean {
  return (
    (command.type === 'build' && !['mixer', 'packer'].includes(command.kind)) ||
    (command.type === 'buyUpgrade' && command.upgradeId !== 'shelves') ||
    (command.type === 'hire' && ['fern', 'ladle', 'trowel', 'nan'].includes(command.employeeId))
  );
}

export function* investOnce(actor: Actor): Script<boolean> {
  const { state, style } = actor;
  const spare = { ...state, cash: Math.max(0, state.cash - stakeOf(state) * RESERVE_STAKES) };
  const wish = WISH_LIST.find(
    (command) => (style.produces || !isForProduction(command)) && !rejectionOf(spare, command),
  );
  return wish ? yield* sendAndWait(actor, wish, PAUSES.thought) : false;
}
