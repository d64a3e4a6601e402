import { formatCount, formatList, pluralForm } from '../../../core/format';
import { type Item, ITEMS } from '../content/items';
import { type Recipe, RECIPES } from '../content/recipes';
import { MACHINES, PORTAL, SOULS } from '../content/tuning';
import { type Reason, type Status, stopped } from '../sim/behaviour';
import { waitingOn } from '../sim/belts/flow';
import { isOpen } from '../sim/gate/demands';
import { willBecome } from '../sim/goods/ageing';
import type { Cause } from '../sim/inspection/causes';
import { pipeView } from '../sim/inspection/overlays';
import { alerts, stallOf } from '../sim/inspection/reports';
import { soulsIn } from '../sim/laws/barrows/lantern';
import { fluidIn } from '../sim/laws/ember/ducts';
import { hearthMatesOf, heatAround, isCooling } from '../sim/laws/ember/law';
import { statusOf } from '../sim/machines/behaviours';
import { recipesFor } from '../sim/machines/machine';
import { type SensorView, sensorView } from '../sim/machines/sensor';
import { ahead, DIRECTIONS } from '../sim/map/geometry';
import { buildingAt } from '../sim/map/grid';
import { isTrading } from '../sim/portal/portal';
import type { Building, ReadonlyState } from '../sim/state';
import { buildingName, capitalised, itemName, lockedReason, placeName, recipeName } from './names';

function sensorText({ reading, tied, isOn }: SensorView): string {
  return `${capitalised(reading!.gauge)} at ${Math.round(reading!.percent)}%, so the ${buildingName(tied!.type.id).replace(/^the /, '')} is ${isOn ? 'on' : 'off'}.`;
}

/** For a belt that begins along the side of what was meant to feed it. */
function sidelongText(state: ReadonlyState, belt: Building): string {
  const giver = DIRECTIONS.filter((side) => side % 2 !== belt.direction % 2)
    .map((side) => ahead(belt, side))
    .map(({ x, y }) => buildingAt(state, x, y))
    .find((each) => each && (each.gives ?? each.recipe) && each.outputs.length === 0);
  return giver && belt.track
    ? ` It must point straight away from the ${buildingName(giver.type.id)}, and not run along it.`
    : '';
}

/** A belt that is choked with what the good has turned into does not look like one that brings nothing. */
function unsuppliedText(state: ReadonlyState, { inputs }: Building, item?: string): string {
  for (const track of item ? inputs : []) {
    const remnant = waitingOn(state, track)?.item.id;
    if (remnant && willBecome(track.ageing, ITEMS.get(item!), remnant)) {
      return `Its ${itemName(item!)} has turned to ${itemName(remnant)} on the way, which chokes the line. Filter that out, or bring it sooner.`;
    }
  }
  const carrier = item && ITEMS.get(item).fluid ? 'duct' : 'belt';
  return `No ${carrier} is bringing it ${itemOrAnything(item)}.`;
}

function workingText(state: ReadonlyState, building: Building): string {
  const { type, recipe, gives, job, tray, neighbours, networks } = building;
  switch (type.role) {
    case 'belt':
      return 'Carrying.';
    case 'buffer':
      return `Holding ${tray.length}.`;
    case 'lantern':
      return `Souls held: ${soulsIn(state, building)}.`;
    case 'machine':
      return recipe && (job || building.inputs.length > 0 || building.land !== 'mirror')
        ? `${recipe.name}.`
        : 'Mirroring its twin.';
    case 'store':
      return 'Open for deliveries.';
    case 'sink':
      return 'Swallowing whatever comes.';
    case 'pipe':
    case 'well':
      return `${fluidIn(networks[0]!)?.name ?? `${networks[0]!.manaPerSecond} ${pipeView(state, building).frequency} mana a second`}.`;
    case 'fixture':
      return neighbours.length > 0
        ? `It serves ${formatCount(neighbours.length, 'machine')}.`
        : 'In place.';
    case 'sensor':
      return sensorText(sensorView(state, building));
    case 'hatch':
      return `${gives!.name}, ${60 / MACHINES.hatchSeconds} a minute at most.`;
    case 'anchor':
      return 'Alight.';
    case 'gate':
    case 'portal':
      if (isTrading(state, building)) {
        return 'Trading with the other side.';
      }
      return isOpen(state) ? 'Open, and waiting for the walker.' : 'The ritual is under way.';
    default:
      return gives ? `${gives.name}.` : 'Passing items on.';
  }
}

function noExitText({ type, settings }: Building, item?: string): string {
  if (item && type.role === 'filter') {
    const way = item === settings.item ? 'ahead' : 'at its side';
    return `${ITEMS.get(item).name} needs a belt ${way} that points straight away from it.`;
  }
  if (settings.sealed) {
    return 'No belt leads away from it, and it is set to belts only.';
  }
  return `No belt leads away from it${type.role === 'waystone' ? ' on the far side of the border' : ''}.`;
}

function blockedText({ type, tray, outputs }: Building): string {
  if (type.role === 'buffer') {
    return 'Full.';
  }
  if (tray[0]?.item.fluid) {
    return 'The duct leading away is full.';
  }
  return outputs.every(({ isLink }) => isLink)
    ? 'What it hands to has no room.'
    : 'The belt leading away is full.';
}

function deadEndText({ track }: Building): string {
  if (!track) {
    return 'Its belt is full, and leads to nothing that takes items.';
  }
  return track.isFull
    ? 'It is full, and leads to nothing that takes items.'
    : 'This belt leads nowhere.';
}

function emptyText({ type }: Building): string {
  if (type.medium === 'mana') {
    return 'No well feeds it.';
  }
  return type.medium || type.role === 'belt' ? 'Empty.' : 'Nothing is coming.';
}

function wrongItemText(state: ReadonlyState, at: Building, item: string, wanted?: string): string {
  const { name } = ITEMS.get(item);
  if (isTrading(state, at)) {
    return 'The other side won’t take its own residue back. Recycle it.';
  }
  if (wanted && at.recipe?.parted && item in at.recipe.inputs) {
    return `${name} belongs to its twin: this side of the fold takes only ${itemName(wanted)}. Cross the belts over, then empty it.`;
  }
  return wanted
    ? `${name} is in the way, and it needs ${itemName(wanted)}. Mend what feeds it, then empty it.`
    : `${name} is in the way: it has no use for that. Take away what brings it, then empty it.`;
}

function unfedText(lacking: readonly string[]): string {
  const conduit = ITEMS.get(lacking[0]!).fluid ? 'duct' : 'belt';
  const needed = `${formatList(lacking.map(itemName))} ${pluralForm(lacking.length, 'is', 'are')} needed`;
  return `${capitalised(needed)}, and no ${conduit} leads into it.`;
}

function noManaText({ type }: Building, frequency: string, present: readonly string[]): string {
  const has = present.length > 0 ? `, and has only ${formatList(present)}` : '';
  const contact = type.circlePart === 'focus' ? 'one of its runes' : 'it';
  return `It needs ${frequency} mana${has}. Set a ${frequency} well, or its pipe, against ${contact}.`;
}

function tooColdText(state: ReadonlyState, oven: Building): string {
  const hosts = hearthMatesOf(oven);
  const advice = hosts.some(({ neighbours }) => neighbours.some(isCooling))
    ? 'Take the vents and exchangers off them, which shed what it needs.'
    : hosts.length < 2
      ? 'Set a second busy machine against it.'
      : 'The busier they are, the sooner it comes.';
  return `A batch takes ${oven.recipe!.heat} heat, and the machines that it touches have ${Math.floor(heatAround(state, oven))}. ${advice}`;
}

function unreadyText({ recipe }: Building, { name }: Item): string {
  const isSalvaging = Object.keys(recipe!.inputs).every((id) =>
    ITEMS.get(id).tags.includes('waste'),
  );
  return isSalvaging
    ? `${name} must spoil before this recipe can use it. Choose another recipe, or give it a longer belt.`
    : `${name} came too soon. A longer belt would give it time.`;
}

function undecidedText({ id, inputs }: Recipe): string {
  return `It needs ${formatList(Object.keys(inputs).map(itemName))} to make ${recipeName(id)}.`;
}

/** Some recipes are never guessed from what a machine is brought, and the player must not be left waiting for that. */
function noRecipeText(state: ReadonlyState, machine: Building, item?: string): string {
  const chosenOnly = recipesFor(state, machine).filter(({ byChoice }) => byChoice);
  if (!item) {
    return chosenOnly.length > 0
      ? 'Choose a recipe. Only the simplest will it guess from what it is brought.'
      : 'Choose a recipe, or bring it a main ingredient and it will choose.';
  }
  const { name } = ITEMS.get(item);
  const use = chosenOnly.find(({ inputs }) => item in inputs);
  return use
    ? `${name} has come, but it won’t guess what for. Choose a recipe, such as ${recipeName(use.id)}.`
    : `${name} is in the way, and it has not chosen a recipe for that. Choose one, or mend what feeds it and empty it.`;
}

function itemOrAnything(item?: string): string {
  return item ? itemName(item) : 'anything';
}

// prettier-ignore
function reasonText(state: ReadonlyState, at: Building, reason: Reason): string {
  switch (reason.code) {
    case 'working': return workingText(state, at);
    case 'slow': return `${at.recipe!.name}, slowly: its wells can’t keep up.`;
    case 'off': return 'Switched off.';
    case 'stocked': return `Goods out of a hatch prove nothing. Bring some ${itemName(at.settings.item!)} fresh from whatever makes it.`;
    case 'disturbed': return 'A land is disturbed, and nothing rare will come until it is calm. Belt concords into the gate.';
    case 'held': return 'A sensor has switched it off.';
    case 'unreadable': return 'It faces nothing that it can read. Turn it to a buffer, a lantern, the open gate, or a machine in the Forest, the Barrows or Ember.';
    case 'untied': return 'It is tied to nothing that can be switched. Tie it to a machine, an extractor, a hatch or a buffer.';
    case 'latched': return `It has switched off what it reads, which can’t then come ${at.settings.when} the threshold again. Choose ${at.settings.when === 'below' ? 'Above' : 'Below'}, or tie it to something else.`;
    case 'gridlock': return 'Goods come round to it again, and have no way out. Lead a belt out of the loop.';
    case 'crowded-out': return 'The belt from behind leaves no gaps for its sides. Lead a second belt away from it, or a faster one.';
    case 'unwanted': return `${ITEMS.get(reason.item).name} is in the way: nothing that it touches has a use for that. Lead a belt away from it for what is left over.`;
    case 'spoilt': return `${ITEMS.get(reason.item).name} spoils on the way here. Bring it by a shorter belt, or a faster one.`;
    case 'empty': return emptyText(at);
    case 'blocked': return blockedText(at);
    case 'dead-end': return deadEndText(at);
    case 'no-exit': return noExitText(at, reason.item);
    case 'unset': return `Choose the item that it should ${at.type.role === 'filter' ? 'pick out' : 'give'}.`;
    case 'unused': return at.type.serves > 1 ? 'It must touch two machines.' : 'No machine is near enough.';
    case 'no-stock': return `The Keep has no ${itemName(reason.item)} left.`;
    case 'starved': return `Waiting for ${formatList(reason.lacking.map(itemName)) || `a batch of ${PORTAL.batchMass} mass, of anything`}.`;
    case 'unfed': return unfedText(reason.lacking);
    case 'unsupplied': return unsuppliedText(state, at, reason.item);
    case 'loose-end': return `Nothing feeds it, so it can’t bring ${itemOrAnything(reason.item)} to the ${reason.building.replaceAll('-', ' ')}.${sidelongText(state, at)}`;
    case 'wrong-item': return wrongItemText(state, at, reason.item, reason.wanted);
    case 'jammed': return `${ITEMS.get(reason.item).name} is stuck behind another ingredient. Give each a belt of its own.`;
    case 'unready': return unreadyText(at, ITEMS.get(reason.item));
    case 'no-recipe': return noRecipeText(state, at, reason.item);
    case 'undecided': return undecidedText(RECIPES.get(reason.recipe));
    case 'locked': return lockedReason('recipes', reason.recipe);
    case 'no-circle': return 'The runes around it form no circle that is known. A small one is four like runes, one at each corner.';
    case 'no-mana': return noManaText(at, reason.frequency, reason.present);
    case 'no-ley': return `It needs ${reason.frequency} mana from a ley spring, and no well will do. Set a ley tap on a ${reason.frequency} spring, and pipe it to one of the runes.`;
    case 'mixed': return `Two frequencies are mixed in its pipe${reason.drainable ? ', though one feeds it now. Drain it.' : '. Take out a pipe or a well to part them, then drain it.'}`;
    case 'dead-mana': return at.recipe ? 'This recipe needs mana, and mana does not flow in this land.' : 'Mana does not flow in this land.';
    case 'resting': return 'Its warden is resting the soil. Compost would keep it working.';
    case 'overgrown': return 'Overgrown: its soil was spent. Prune it, then give it compost or a warden.';
    case 'out-of-turn': return `Waiting its turn: this plot must bear ${itemName(reason.item)} first.`;
    case 'unsown': return `This plot must bear ${itemName(reason.item)} next, and no planter on it sows that. Set one with its top left tile inside the same hedges.`;
    case 'no-lantern': return `Only souls give power in the Barrows, and no lantern stands within ${SOULS.lanternTiles} tiles.`;
    case 'no-souls': return 'Its lanterns are dark. Set one just past where the wisps rise, on a line that ends in an outpost and so never backs up.';
    case 'lantern-jammed': return 'Its belt has backed up, so the souls fade before they reach it. Give a lantern a line of its own, from remains to an outpost, which never backs up.';
    case 'overheated': return hearthMatesOf(at).length > 0 ? 'Overheated: the oven against it is taking too little of its heat. See that the oven is fed, and has a way out.' : 'Overheated: it must cool. Vents against it shed its heat.';
    case 'no-fire': return 'It has no fire of its own, and touches no machine. Set it against two that are busy and have no vents.';
    case 'too-cold': return tooColdText(state, at);
    case 'fire-out': return 'The machines that warm it are waiting for it to take their goods, so they have gone cold. Give what they make a second way out.';
    case 'set': return 'Its duct has cooled and set to slag. Remelt it, or fit a brazier.';
    case 'no-duct': return `${ITEMS.get(reason.item).name} needs a duct to a machine that can use it.`;
    case 'no-return': return `${ITEMS.get(reason.item).name} is left over, and must go round again. Lay a duct from here back to the one that the crucible pours into.`;
    case 'dry': return `Nothing pours ${itemName(reason.item)} into its duct.`;
    case 'no-twin': return 'It has no twin: build the same machine across the fold from it.';
    case 'twin-blocked': return 'Its twin across the fold can’t get rid of its share.';
    case 'twin-unset': return `Both twins share this recipe. Set its twin across the fold to ${at.recipe!.name} too.`;
    case 'twin-unready': return 'Waiting for its twin across the fold.';
    case 'twin-glutted': return `It has all the ${itemName(reason.item)} that it can hold, and the rest blocks the way of what its twin needs. Lead the surplus off through a splitter.`;
    case 'mirroring': return 'Mirroring its twin.';
    case 'tier-locked': return 'You do not yet know how to raise its next segment.';
    case 'dark-anchor': return `No anchor is alight in ${placeName(reason.land)}.`;
    case 'done': return 'The walker has left its cradle.';
  }
}

/** What a building is doing, in a sentence. If it is held up, that says by what. */
export function describeStatus(
  state: ReadonlyState,
  building: Building,
): Status & { reason: string } {
  const status = statusOf(state, building);
  const reason = reasonText(state, building, status);
  const cause = status.kind === 'idle' ? stallOf(state, building) : null;
  if (!cause || (cause.at === building && cause.reason.code === status.code)) {
    return { ...status, reason };
  }
  return cause.at === building
    ? { ...stopped(cause.reason), reason: reasonText(state, building, cause.reason) }
    : { ...status, reason: `${reason} ${causeText(state, cause)}` };
}

export function causeText(state: ReadonlyState, { at, reason }: Cause): string {
  return `${at.type.name}: ${reasonText(state, at, reason)}`;
}

export interface Alert {
  x: number;
  y: number;
  building: Building;
  code: Reason['code'];
  reason: string;
}

export function describeAlerts(state: ReadonlyState): Alert[] {
  return alerts(state).map(({ at, reason }) => ({
    x: at.x,
    y: at.y,
    building: at,
    code: reason.code,
    reason: reasonText(state, at, reason),
  }));
}
