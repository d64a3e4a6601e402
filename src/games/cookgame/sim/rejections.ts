import type { StationKind } from '../content/career/stations';

/** Refusals that need no values to be explained. */
// prettier-ignore
type PlainCode =
  | 'hiding' | 'notHiding' | 'tooFast' | 'townEnds' | 'noBicycle' | 'noRoomToRide' | 'noTaxi'
  | 'noTaxiStop' | 'taxiInChase' | 'noBed' | 'policeComing' | 'potOnCooker' | 'gnomeNotMissing'
  | 'noPigeon' | 'noReturns' | 'noPity' | 'noSuchTub' | 'tooFewUnits' | 'stashIndoors'
  | 'noSuchBatch' | 'noSuchRecipe' | 'needsPlainTub' | 'noRumours' | 'needsNothing' | 'notRipe'
  | 'rackInUse' | 'noSuchCrop' | 'notAtHome' | 'noChores' | 'onePot' | 'notCooking'
  | 'notForSale' | 'ownedAlready' | 'notOwned' | 'fittedAlready' | 'notYourSlot' | 'slotTaken'
  | 'slotEmpty' | 'notEmptyYet' | 'noSuchCustomer' | 'notInBag' | 'beingChased' | 'orderClosed'
  | 'haggledAlready' | 'askForMore' | 'orderNotAgreed' | 'losePolice' | 'contractClosed' | 'noCrowd' | 'officerTooNear'
  | 'notEmployed' | 'notForHire' | 'unfitBase' | 'notYourDealer' | 'noHidingPlace'
  | 'tooCloseToHide' | 'bagEmpty' | 'noHeat' | 'notARival' | 'truceAlready' | 'noSuchChoice'
  | 'notTired' | 'badName' | 'tooHot' | 'tooManyRecipes' | 'notSelling' | 'townClosed'
  | 'bylaw' | 'tooManyLeads' | 'nothingToRestock' | 'stashEmpty' | 'moonNotForSale' | 'handsFull'
  | 'nothingHidden' | 'padlocked' | 'noCrate' | 'notDarkYet' | 'notAtFete' | 'feteClosed'
  | 'nobbledAlready' | 'noRocket' | 'noOfficerNear' | 'noDownline' | 'oneCrazeADay' | 'notASuspect';

interface Values {
  malformed: { field: string };
  unknownId: { id: string };
  locked: { rank: number };
  cannotAfford: { price: number; short: number };
  districtClosed: { districtId: string };
  gnomeTooFar: { gnomeId: string };
  notAtPlace: { placeId: string };
  outOfReach: { curioId: string };
  noFavour: { customerId: string };
  wrongAnswer: { missing: number; spoiledBy: string | null };
  noRoomForSatchel: { units: number };
  shopClosed: { shopId: string; opensAt: number };
  tooMuchOf: { itemId: string };
  tooLittleOf: { itemId: string };
  lacks: { itemId: string; missing: number };
  notOnSale: { itemId: string };
  tooFewTubs: { tubs: number };
  noRoomToPack: { tubs: number };
  noRoomIn: { form: 'bag' | 'stash'; room: number };
  notAtStation: { kind: StationKind };
  noStationThere: { kind: StationKind };
  stationTooFar: { kind: StationKind };
  stationBusy: { kind: StationKind };
  wrongStation: { kind: StationKind };
  lastStation: { kind: StationKind };
  noStarter: { baseId: string };
  needsPractice: { chore: 'gardenChores' | 'cooks' | 'mixes' | 'sales'; times: number };
  asleep: { customerId: string };
  customerTooFar: { customerId: string };
  stranger: { customerId: string };
  wantsSample: { customerId: string };
  canPay: { customerId: string };
  full: { customerId: string };
  hatesSample: { customerId: string };
  unimpressed: { customerId: string; worth: number };
  belowStandard: { customerId: string; quality: number };
  orderNeedsEffect: { effectId: string };
  orderNeedsValue: { worth: number };
  orderNeedsUnits: { units: number };
  nothingToShip: { effectId: string; worth: number };
  noEvidence: { effectId: string };
  onStrike: { customerId: string; placeId: string };
  onGuard: { seconds: number };
}

/** Why a command was refused. `text/rejections.ts` has the sentence for each. */
export type Rejection =
  { code: PlainCode } | { [Code in keyof Values]: { code: Code } & Values[Code] }[keyof Values];
