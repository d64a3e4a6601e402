import { formatCount } from '../../../../core/format';
import { DISTRICT_TERMS } from '../../content/career/estate';
import { STATIONS } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { CURIOS } from '../../content/town/curios';
import { DOORBELL_REPLIES } from '../../content/town/doorbells';
import { GNOMES } from '../../content/town/gnomes';
import type { Place, Point } from '../../content/town/shapes';
import { DISTRICTS, GATES, PLACES, PROPERTIES, propertyAt } from '../../content/town/town';
import { CARGOES } from '../../content/trouble/crates';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { DEMAND, REACH } from '../../content/tuning';
import { districtOpen, hasFeature, lockedUntil, owns } from '../../sim/career/ranks';
import { isCarrying } from '../../sim/effects/traits';
import { customersAtHand } from '../../sim/people/customers';
import { agreedOrder } from '../../sim/people/orders';
import { stationAt } from '../../sim/production/stations';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { Command } from '../../sim/state/commands';
import type { Customer, ReadonlyState, Station } from '../../sim/state/state';
import { batchesOf, unitsIn } from '../../sim/stock/batches';
import { shopClosed } from '../../sim/stock/shops';
import { distance, placeOf } from '../../sim/town/places';
import { isOnStrike } from '../../sim/trouble/custody';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { canDoFavour } from '../../text/guide/targets';
import { explain, whyLocked, whyNot } from '../../text/rejections';
import { feteNotice } from '../../text/showdowns';
import { stationStatus } from '../../text/stations';
import { endingScene } from '../cutscenes/scripts';
import { dealsWith } from '../panels/selling/deals';
import { playEffect } from '../sound/effects';
import { openPanel, sendCommand, useView, type PanelState } from '../store';

/** The one thing that the player could do where they stand. */
export interface Prompt {
  action: string;
  detail: string;
  /** It opens a panel, sends a command or rings at a door; with none of them, it only explains. */
  panel?: PanelState;
  command?: Command;
  doorId?: string;
  /** The place that it is about, if it is about one. */
  place?: Place;
}

const INDOOR_REACH_METRES = 1.7;
const ARM_METRES = 1.6;
const GATE_REACH_METRES = 5;
/** How much farther off a station counts when the player has their back to it. */
const TURNED_AWAY_METRES = 1.2;
/** The marker's ring, and half a step round it. */
const MARKED_METRES = 1.5;
const MACHINES = new Map(
  PROPERTIES.flatMap(({ slots }) => slots).map(({ id, object }) => [id, object]),
);
const TENDING = {
  drink: 'Give it a drink',
  song: 'Sing to it',
  compliment: 'Tell it that it looks well',
};

function doing(state: ReadonlyState, action: string, detail: string, command: Command): Prompt {
  const refusal = whyNot(state, command);
  return refusal ? { action, detail: refusal } : { action, detail, command };
}

function atStation(state: ReadonlyState, station: Station): Prompt {
  const { slotId, kind, load } = station;
  const detail = stationStatus(state, station);
  const [crop] = batchesOf(state, 'fresh');
  if (load?.need) {
    return doing(state, TENDING[load.need], detail, { type: 'tend', slotId });
  }
  if (load?.progress === 1) {
    return doing(state, 'Harvest', detail, { type: 'harvest', slotId });
  }
  if (kind === 'rack' && !load && crop) {
    return doing(state, 'Hang your crop', detail, { type: 'dry', slotId, batchId: crop.id });
  }
  return {
    action: `Use the ${STATIONS[kind].name.toLowerCase()}`,
    detail,
    panel: { kind: 'slot', slotId },
  };
}

function atSlot(state: ReadonlyState, slotId: string): Prompt | null {
  const station = stationAt(state, slotId);
  if (station) {
    return atStation(state, station);
  }
  return whyLocked(state, 'building')
    ? null
    : { action: 'Build here', detail: 'An empty slot', panel: { kind: 'slot', slotId } };
}

function atPlace(state: ReadonlyState, { id, kind, name }: Place): Prompt | null {
  switch (kind) {
    case 'shop': {
      const closed = explain(shopClosed(state, id), state);
      return closed
        ? { action: 'Shut', detail: closed }
        : { action: 'Shop', detail: name, panel: { kind: 'shop', shopId: id } };
    }
    case 'property':
      return owns(state, id)
        ? null
        : { action: 'View the particulars', detail: name, panel: { kind: 'deed', propertyId: id } };
    case 'slot':
      return atSlot(state, id);
    case 'bed':
      return doing(
        state,
        'Sleep',
        feteIsOpen(state) ? 'You would miss the showdown!' : 'Until morning',
        { type: 'sleep' },
      );
    case 'stash':
      return {
        action: 'Open the stash',
        detail: `${formatCount(unitsIn(state, 'stash'), 'unit')} under the peas`,
        panel: { kind: 'stock' },
      };
    case 'hide':
      return doing(state, 'Hide', name, { type: 'hide', placeId: id });
    case 'rival':
      return state.rivals.length > 0
        ? { action: 'Knock', detail: name, panel: { kind: 'tab', tab: 'trouble' } }
        : null;
    default:
      return null;
  }
}

function atCustomer(state: ReadonlyState, customer: Customer): Prompt {
  const { id, standing, fullness } = customer;
  const { name, role } = CUSTOMERS.get(id);
  if (standing === 'stranger') {
    return { action: name, detail: 'Does not know you. Loyal customers make introductions.' };
  }
  if (canDoFavour(state, customer)) {
    const panel = { kind: 'customer', customerId: id } as const;
    return { action: `Help ${name}`, detail: 'You have just the thing', panel };
  }
  const full = fullness >= DEMAND.refusesAtFullness && !agreedOrder(state, id);
  const strikes = isOnStrike(state, id) && !agreedOrder(state, id);
  if (full || strikes || unitsIn(state, 'bag') === 0) {
    return {
      action: `Talk to ${name}`,
      detail: strikes ? 'On hunger strike' : full ? 'Has had enough for now' : role,
      panel: { kind: 'customer', customerId: id },
    };
  }
  const verb = agreedOrder(state, id)
    ? 'Deliver to'
    : standing === 'referred'
      ? 'Offer a sample to'
      : 'Sell to';
  return { action: `${verb} ${name}`, detail: role, panel: { kind: 'customer', customerId: id } };
}

function diversions(state: ReadonlyState): [Point, Prompt][] {
  const atHand = (point: Point): boolean => distance(state.player, point) < ARM_METRES;
  const gnomes = GNOMES.all.filter((gnome) => atHand(gnome) && !state.gnomes.includes(gnome.id));
  const doors = PLACES.filter((place) => place.id in DOORBELL_REPLIES && atHand(place));
  return [
    ...gnomes.map((gnome): [Point, Prompt] => [
      gnome,
      doing(state, `Send ${gnome.name} home`, 'One of Nan’s runaway gnomes', {
        type: 'rescueGnome',
        gnomeId: gnome.id,
      }),
    ]),
    ...doors.map((door): [Point, Prompt] => [
      door,
      { action: 'Ring the bell', detail: door.name, doorId: door.id },
    ]),
  ];
}

/** A station is used from the floor in front of it, or from right beside it. */
function nearSideOf(place: Place, player: Point): Point {
  const machine = MACHINES.get(place.id);
  return machine && distance(machine, player) < distance(place, player) ? machine : place;
}

/** Between two stations, the one that the player faces is the one that they mean. */
function turnedAwayMetres({ player }: ReadonlyState, { id }: Place): number {
  const machine = MACHINES.get(id);
  const bearing = machine ? Math.atan2(machine.x - player.x, machine.z - player.z) : player.heading;
  return (TURNED_AWAY_METRES * (1 - Math.cos(bearing - player.heading))) / 2;
}

function atRocket(state: ReadonlyState): Prompt {
  const scene = endingScene();
  const { command, ...words } = doing(
    state,
    'Go to the Moon',
    'Nan has packed sandwiches',
    scene.deed!,
  );
  return command ? { ...words, panel: { kind: 'cutscene', scene, beat: 0 } } : words;
}

/** The stage, a suspect, either end of a night run, and whatever is hidden nearby. */
function ventures(state: ReadonlyState): Candidate[] {
  const { nightRun: run, player } = state;
  const near = (point: Point, metres = REACH.placeMetres): boolean =>
    distance(player, point) < metres;
  const found: Candidate[] = CURIOS.all
    .filter(
      (curio) => near(curio) && hasFeature(state, 'tasting') && !state.curios.includes(curio.id),
    )
    .map((curio) => [
      curio,
      doing(state, 'Get at it', 'Something hidden', { type: 'findCurio', curioId: curio.id }),
    ]);
  const inFront = near(FETE_SPOT, REACH.personMetres);
  const isOn = feteIsOpen(state) || rocketIsWaiting(state);
  if (state.showdown && (inFront || (isOn && near(FETE_SPOT, REACH.feteMetres)))) {
    const prompt: Prompt = rocketIsWaiting(state)
      ? atRocket(state)
      : {
          action: feteIsOpen(state) ? 'Enter the showdown' : 'Read the poster',
          detail: feteIsOpen(state) ? 'The judges are waiting' : feteNotice(state)!,
          panel: { kind: 'fete' },
        };
    found.push([FETE_SPOT, prompt, feteIsOpen(state) && inFront ? -GATE_REACH_METRES : 0]);
  }
  for (const place of state.inquiry?.suspectIds.map(placeOf).filter((each) => near(each)) ?? []) {
    const panel = { kind: 'suspect', placeId: place.id } as const;
    // Its regulars stand all round it, so it takes the key from them only at arm's length.
    const edge = near(place, ARM_METRES) ? -GATE_REACH_METRES : 0;
    found.push([place, { action: 'Frame it', detail: `Suspect: ${place.name}`, panel }, edge]);
  }
  const end = run && placeOf(run.carried ? run.toId : run.fromId);
  if (end && near(end) && isRunningHour(state)) {
    const detail = `A crate of ${CARGOES.get(run.cargoId).name}`;
    found.push([
      end,
      run.carried
        ? doing(state, 'Put it down, gently', detail, { type: 'deliverCrate' })
        : { action: 'Read the label', detail, panel: { kind: 'crate' } },
      -GATE_REACH_METRES,
    ]);
  }
  return found;
}

type Candidate = [at: Point, prompt: Prompt | null, extraMetres?: number];

function candidates(state: ReadonlyState, marked: Point | null): Candidate[] {
  const indoorsId = propertyAt(state.player)?.id;
  const within = (point: Point, metres: number): boolean => distance(state.player, point) < metres;
  const reach = indoorsId ? INDOOR_REACH_METRES : REACH.placeMetres;
  const places = PLACES.filter(
    (place) => place.propertyId === indoorsId && within(nearSideOf(place, state.player), reach),
  );
  const customers = indoorsId || isCarrying(state) ? [] : customersAtHand(state);
  const gates = GATES.filter(
    (gate) => within(gate, GATE_REACH_METRES) && !districtOpen(state, gate.opens),
  );
  return [
    ...places.map((place): Candidate => {
      const prompt = atPlace(state, place);
      const inRing = marked && distance(marked, place) === 0 && within(place, MARKED_METRES);
      return [
        nearSideOf(place, state.player),
        prompt && { ...prompt, place },
        inRing ? -GATE_REACH_METRES : turnedAwayMetres(state, place),
      ];
    }),
    ...customers.map((customer): [Point, Prompt] => [customer.walker, atCustomer(state, customer)]),
    ...(indoorsId ? [] : [...diversions(state), ...ventures(state)]),
    ...gates.map((gate): [Point, Prompt] => [
      gate,
      {
        action: DISTRICTS.find(({ id }) => id === gate.opens)!.name,
        detail: explain(lockedUntil(state, DISTRICT_TERMS[gate.opens].rank), state) ?? '',
      },
    ]),
  ];
}

export function canAct(prompt: Prompt): boolean {
  return Boolean(prompt.panel ?? prompt.command ?? prompt.doorId);
}

function isDistraction({ panel, doorId }: Prompt): boolean {
  return Boolean(doorId ?? ['customer', 'deed', 'suspect'].includes(panel?.kind ?? ''));
}

/** How much farther off a thing counts than it is, so that what matters wins over what is nearest. */
function handicapMetres(state: ReadonlyState, { panel, command }: Prompt): number {
  if (panel?.kind === 'customer') {
    const deal = dealsWith(state, panel.customerId).find(({ possible }) => possible);
    const expected = deal?.command.type === 'deliver' || deal?.command.type === 'doFavour';
    return deal ? (expected ? -GATE_REACH_METRES : 0) : ARM_METRES;
  }
  return (panel ?? command) ? 0 : GATE_REACH_METRES;
}

/** Whoever stands in the marker's ring means what it marks, whichever way they face. */
export function findPrompt(
  state: ReadonlyState,
  marked = useView.getState().marked,
): Prompt | null {
  if (state.player.hidingPlaceId) {
    return {
      action: 'Climb out',
      detail: 'Nobody can see you in here',
      command: { type: 'unhide' },
    };
  }
  // In a chase, a chat must not take the key from a hiding place.
  const chased = state.police.wanted > 0;
  const ranked = candidates(state, marked).flatMap(([point, prompt, extraMetres = 0]) =>
    prompt && !(chased && isDistraction(prompt))
      ? {
          prompt,
          metres: distance(state.player, point) + extraMetres + handicapMetres(state, prompt),
        }
      : [],
  );
  return ranked.toSorted((first, second) => first.metres - second.metres)[0]?.prompt ?? null;
}

export function interact(): void {
  const { session } = useView.getState();
  const prompt = session && findPrompt(session.state);
  if (prompt?.command) {
    sendCommand(prompt.command);
  } else if (prompt?.panel) {
    openPanel(prompt.panel);
  } else if (prompt?.doorId) {
    playEffect('doorbell');
    useView.setState({ rungDoorId: prompt.doorId });
  }
}
