import { formatCount, formatCountdown, formatMoney } from '../../../core/format';
import type { Feature } from '../content/career/ranks';
import { STATIONS, type StationKind } from '../content/career/stations';
import { CUSTOMERS } from '../content/people/customers';
import { NEVER_ON_SALE } from '../content/products/additives';
import { BASES } from '../content/products/bases';
import { BYLAWS } from '../content/town/bylaws';
import { CURIOS } from '../content/town/curios';
import { GNOMES } from '../content/town/gnomes';
import { CLOCK, HEAT, NIGHT_RUNS, RIDDLES, SHOWDOWNS, STAFF, STOCK } from '../content/tuning';
import { featureLock } from '../sim/career/ranks';
import { profileOf } from '../sim/new-town/tables';
import { findCustomer } from '../sim/people/customers';
import type { Rejection } from '../sim/rejections';
import { rejectionOf } from '../sim/simulation';
import type { Command } from '../sim/state/commands';
import type { ReadonlyState } from '../sim/state/state';
import { ITEMS } from '../sim/stock/shops';
import { customerName, districtName, effectName, gradeName, placeName } from './names';
import { rankName } from './ranks';
import { feteTime } from './showdowns';
import { hourText } from './time';
import { word, type Wording } from './wording';

const itemName = (itemId: string): string => ITEMS.get(itemId).name;
const stationName = (kind: StationKind): string => STATIONS[kind].name.toLowerCase();

const REJECTIONS: Wording<Rejection, string, ReadonlyState> = {
  hiding: 'You are hiding. Climb out first.',
  notHiding: 'You are not hiding.',
  tooFast: 'You can’t get there that fast.',
  townEnds: 'The town ends here.',
  noBicycle: 'You have no bicycle.',
  noRoomToRide: 'There is no room to ride in here.',
  noTaxi: 'You need a cousin with a taxi.',
  noTaxiStop: 'Your cousin knows the way only to shops and properties.',
  taxiInChase: 'Your cousin does not do car chases.',
  noBed: 'Find a bed of your own first.',
  policeComing: 'You can’t sleep with the police on their way.',
  potOnCooker: 'Not with something on the cooker.',
  gnomeNotMissing: 'That gnome is not missing.',
  noPigeon: 'You need the delivery pigeon.',
  noReturns: 'Shops take back only additives and starters.',
  noPity: 'The shopkeeper takes pity only on those with no goods and no money for a tub.',
  noSuchTub: 'You have no such tub.',
  tooFewUnits: 'You do not have that many.',
  stashIndoors: 'The stash is indoors, in any property of yours.',
  noSuchBatch: 'You have no such batch.',
  noSuchRecipe: 'That recipe is not in your journal.',
  needsPlainTub: 'A recipe starts from a plain tub.',
  noRumours: 'You have heard everything there is to hear about your additives.',
  needsNothing: 'It wants for nothing.',
  notRipe: 'Nothing here is ripe.',
  rackInUse: 'The rack is in use.',
  noSuchCrop: 'You have no such fresh crop.',
  notAtHome: 'Go inside one of your properties first.',
  noChores: 'Nothing here needs doing.',
  onePot: 'One pot at a time.',
  notCooking: 'Nothing is cooking.',
  notForSale: 'That is not for sale.',
  ownedAlready: 'It is yours already.',
  notOwned: 'You do not own that property.',
  fittedAlready: 'It is fitted already.',
  notYourSlot: 'You can build only in a property of your own.',
  slotTaken: 'Something is there already.',
  slotEmpty: 'There is nothing there.',
  notEmptyYet: 'It is in use. Wait until it is empty.',
  noSuchCustomer: 'There is no such customer.',
  notInBag: 'That is not in your bag.',
  beingChased: 'Nobody buys from a person who is being chased.',
  orderClosed: 'That order is no longer open.',
  haggledAlready: 'They have finished haggling.',
  askForMore: 'That is not how haggling works. Ask for more than they offered.',
  orderNotAgreed: 'Agree to the order on your phone first.',
  losePolice: 'Lose the police first.',
  officerTooNear: 'An officer is too close. Let them pass first.',
  noCrowd: 'It takes two people nearby who would buy.',
  contractClosed: 'That contract is no longer open.',
  notEmployed: 'They do not work for you.',
  notForHire: 'They are not looking for work.',
  unfitBase: 'They can’t work on that.',
  notYourDealer: 'They do not sell for you.',
  noHidingPlace: 'There is nowhere to hide here.',
  tooCloseToHide: 'They are right behind you. Get further ahead first.',
  bagEmpty: 'Your bag is empty.',
  noHeat: 'You have no heat to lose.',
  notARival: 'They are no rival of yours.',
  truceAlready: 'You have a truce already.',
  noSuchChoice: 'There is no such choice to make.',
  notTired: `You are not tired until ${hourText(CLOCK.duskHour)}.`,
  badName: `A name needs from 1 to ${STOCK.longestRecipeName} characters.`,
  tooHot: `You are too hot to be seen with. Let the heat fall below ${HEAT.refusesAt}.`,
  tooManyRecipes: `Nobody can remember more than ${STAFF.mostRecipes} recipes.`,
  notSelling: `They will not sell until you have beaten them at ${formatCount(SHOWDOWNS.winsToBuyOut, 'fête')}.`,
  townClosed: 'The town has closed for the day.',
  bylaw: (_, { town }) => `${BYLAWS.get(town!.bylawId).name}: ${BYLAWS.get(town!.bylawId).rule}`,
  tooManyLeads: 'Follow up a rumour at the mixer before you buy another.',
  nothingToRestock: 'You have all that can be had here for that.',
  stashEmpty: 'The stash is empty.',
  moonNotForSale:
    'Money is no use. Buy out both rivals at the top rank, and win it at the last fête.',
  handsFull: 'Not with a crate in your arms.',
  nothingHidden: 'There is nothing to find here.',
  padlocked: 'The specials have padlocked this one for tonight.',
  noCrate: 'There is no crate for that.',
  notDarkYet: `Come back after ${hourText(NIGHT_RUNS.hours[0])}, when it is properly suspicious.`,
  notAtFete: 'Go to the stage, below the Gnome Fountain.',
  feteClosed: (_, state) =>
    state.showdown ? `The judges sit ${feteTime(state)}.` : 'There is no fête.',
  nobbledAlready: 'They are watching their entry now.',
  noOfficerNear: 'No officer is near enough, and at leisure.',
  noDownline: 'Buy out Wellness Pyramid Ltd, and its downline will do this for you.',
  oneCrazeADay: 'The downline can be thrilled about only one thing a day.',
  notASuspect: 'The inspector does not suspect that of anything.',
  noRocket: 'You have no rocket.',
  outOfReach: ({ curioId }) => CURIOS.get(curioId).clue,
  noFavour: ({ customerId }) => `${customerName(customerId)} wants for nothing just now.`,
  wrongAnswer: ({ missing, spoiledBy }) =>
    [
      spoiledBy && `Anything ${effectName(spoiledBy)} would ruin it.`,
      missing > 0 &&
        `It lacks ${missing === 1 ? 'one thing' : 'both things'} that the riddle asks for.`,
    ]
      .filter(Boolean)
      .join(' '),
  noRoomForSatchel: ({ units }) =>
    `They would hand back ${formatCount(units, 'unit')}. Make room in the stash first.`,
  malformed: ({ field }) => `That can’t be done: ${field} is not valid.`,
  unknownId: ({ id }) => `There is no such thing as "${id}".`,
  locked: ({ rank }) => `Unlocks at the rank of ${rankName(rank)}.`,
  cannotAfford: ({ price, short }) =>
    `That costs ${formatMoney(price)}. You are ${formatMoney(short)} short.`,
  districtClosed: ({ districtId }) => `${districtName(districtId)} is closed to you for now.`,
  gnomeTooFar: ({ gnomeId }) => `Find ${GNOMES.get(gnomeId).name} first.`,
  notAtPlace: ({ placeId }) => `Go to ${placeName(placeId)} for that.`,
  shopClosed: ({ shopId, opensAt }) => `${placeName(shopId)} is shut until ${hourText(opensAt)}.`,
  tooMuchOf: ({ itemId }) => `You have nowhere to put that much ${itemName(itemId)}.`,
  tooLittleOf: ({ itemId }) => `You do not have that much ${itemName(itemId)}.`,
  lacks: ({ itemId, missing }) => `You need ${missing} more ${itemName(itemId)}.`,
  notOnSale: ({ itemId }) =>
    ITEMS.get(itemId).rank === NEVER_ON_SALE
      ? `No shop has ${itemName(itemId)}. It comes by night run.`
      : `No shop will sell you ${itemName(itemId)} yet.`,
  tooFewTubs: ({ tubs }) => `You have only ${formatCount(tubs, 'tub')} of that.`,
  noRoomToPack: ({ tubs }) =>
    tubs === 0
      ? 'Your bag and stash are full. Sell something, or throw it away.'
      : `Your bag and stash have room for ${formatCount(tubs, 'more tub')}.`,
  noRoomIn: ({ form, room }) =>
    room === 0 ? `Your ${form} is full.` : `Your ${form} has room for only ${room} more.`,
  notAtStation: ({ kind }) => `Go to a ${kind} first.`,
  noStationThere: ({ kind }) => `There is no ${stationName(kind)} there.`,
  stationTooFar: ({ kind }) => `Go to the ${stationName(kind)} first.`,
  stationBusy: ({ kind }) => `The ${kind} is in use.`,
  wrongStation: ({ kind }) => `That can’t be made in a ${kind}.`,
  lastStation: ({ kind }) => `You can’t do without your last ${kind}.`,
  noStarter: ({ baseId }) =>
    `You need a ${BASES.get(baseId).starter.name} from ${placeName(BASES.get(baseId).shopId)}.`,
  needsPractice: ({ chore, times }) =>
    ({
      gardenChores: `Do ${formatCount(times, 'more garden chore')} by hand to learn the routine.`,
      mixes: `Mix ${formatCount(times, 'more time')} by hand to make and pack in one go.`,
      sales: `Make ${formatCount(times, 'more sale')} by hand to learn the routine.`,
      cooks: `Cook ${formatCount(times, 'more time')} by hand to do it without looking.`,
    })[chore],
  asleep: ({ customerId }) => `${customerName(customerId)} is at home, asleep.`,
  customerTooFar: ({ customerId }) => `Go up to ${customerName(customerId)} first.`,
  stranger: ({ customerId }) =>
    `${customerName(customerId)} does not know you. You need an introduction.`,
  wantsSample: ({ customerId }) => `${customerName(customerId)} wants a free sample first.`,
  canPay: ({ customerId }) => `${customerName(customerId)} is a regular, and can pay.`,
  full({ customerId }, state) {
    const { name, lines } = CUSTOMERS.get(customerId);
    // They can be full only after a deal, so this too is said only a few times.
    const quips = findCustomer(state, customerId)!.deals <= RIDDLES.mostRepeats;
    return `${quips ? `“${lines.full}”` : `${name} has had enough.`} Come back later.`;
  },
  hatesSample: ({ customerId }, state) =>
    `${customerName(customerId)} can’t abide anything ${effectName(profileOf(state, customerId).hates)}.`,
  unimpressed({ customerId, worth }, state) {
    const { name, likes } = profileOf(state, customerId);
    return `${name} wants ${likes.map(effectName).join(', ')}, or anything worth ${formatMoney(worth)}.`;
  },
  belowStandard({ customerId, quality }) {
    const { name, standard } = CUSTOMERS.get(customerId);
    return `${name} wants quality of ${standard} or more. This is ${Math.floor(quality)}, ${gradeName(quality)}.`;
  },
  orderNeedsEffect: ({ effectId }) => `The order is for something ${effectName(effectId)}.`,
  orderNeedsValue: ({ worth }) => `The order is for something worth ${formatMoney(worth)} or more.`,
  orderNeedsUnits: ({ units }) => `The order is for ${units} of one batch.`,
  nothingToShip: ({ effectId, worth }) =>
    `The stash has nothing ${effectName(effectId)} that is worth ${formatMoney(worth)} or more.`,
  noEvidence: ({ effectId }) => `You need something ${effectName(effectId)} in your bag, to plant.`,
  onStrike: ({ customerId, placeId }) =>
    `${customerName(customerId)} is on hunger strike until they free ${placeName(placeId)}.`,
  onGuard: ({ seconds }) => `They are on their guard for another ${formatCountdown(seconds)}.`,
};

export function explain(rejection: Rejection, state: ReadonlyState): string;
export function explain(rejection: Rejection | null, state: ReadonlyState): string | null;
export function explain(rejection: Rejection | null, state: ReadonlyState): string | null {
  return rejection && word(REJECTIONS, rejection, state);
}

/** Why a command would be refused, in words, or null if it would be accepted. */
export function whyNot(state: ReadonlyState, command: Command): string | null {
  return explain(rejectionOf(state, command), state);
}

export function whyLocked(state: ReadonlyState, feature: Feature): string | null {
  return explain(featureLock(state, feature), state);
}
