import { type Goods, type Item, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { type Recipe, refluxOf } from '../../content/recipes';
import { MACHINES } from '../../content/tuning';
import {
  blockedStatus,
  idle,
  isOff,
  jobProgress,
  offStatus,
  type Status,
  stopped,
  working,
} from '../behaviour';
import { waitingAt } from '../belts/flow';
import { AGEING, willBecome } from '../goods/ageing';
import { allLacking, firstLacking } from '../goods/ledger';
import { isDuct, outletsFor, SET } from '../laws/ember/ducts';
import { lawOver } from '../laws/laws';
import { TWIN_UNREADY } from '../laws/mirror/law';
import { intakeOf, workerOf } from '../laws/mirror/parting';
import type { Building, Job, ReadonlyState, Track } from '../state';
import { ticksIn } from '../time/ticks';
import { goodsIn } from './hopper';
import { learnableBy, whyUnable } from './machine';

const NO_CIRCLE = stopped({ code: 'no-circle' });

export function machineStatus(state: ReadonlyState, machine: Building): Status {
  const { recipe, job } = machine;
  const law = lawOver(machine);
  if (recipe && job) {
    return batchStatus(state, machine, recipe, job);
  }
  if (isOff(machine)) {
    return offStatus(machine);
  }
  if (machine.tray.length >= MACHINES.trayLimit) {
    return outputStatus(machine);
  }
  const excuse = law.excuse?.(state, machine);
  if (excuse || !recipe) {
    return (
      excuse ?? (machine.type.circlePart === 'focus' ? NO_CIRCLE : undecidedStatus(state, machine))
    );
  }
  const unable = whyUnable(state, machine, recipe) ?? law.block?.(state, machine, recipe)?.status;
  if (unable) {
    return unable;
  }
  return recipe.parted
    ? partedStatus(state, machine, recipe)
    : (inputStatus(state, machine, recipe.inputs, goodsIn(machine)) ?? working());
}

function partedStatus(state: ReadonlyState, machine: Building, recipe: Recipe): Status {
  const worker = workerOf(machine)!;
  return worker.job
    ? working(jobProgress(state, worker))
    : (inputStatus(state, machine, intakeOf(machine, recipe), goodsIn(worker)) ?? TWIN_UNREADY);
}

function undecidedStatus(state: ReadonlyState, machine: Building): Status {
  if (machine.networks.some((duct) => duct.set)) {
    return SET;
  }
  const ageing = AGEING[machine.land!];
  const usable = learnableBy(state, machine).flatMap(({ inputs }) => Object.keys(inputs));
  const stranger = waitingAt(state, machine).find(
    (item) =>
      !item.tags.includes('waste') &&
      !usable.some((id) => id === item.id || willBecome(ageing, item, id)),
  );
  return stopped({ code: 'no-recipe', item: stranger?.id });
}

function batchStatus(state: ReadonlyState, machine: Building, recipe: Recipe, job: Job): Status {
  const phases = Math.max(1, recipe.frequencies.length);
  const progress = (job.phase + jobProgress(state, machine)) / phases;
  if (job.endTick === null) {
    return whyUnable(state, machine, recipe) ?? working(progress);
  }
  const slow = job.endTick - job.startTick > ticksIn(recipe.seconds / phases);
  return { kind: 'working', code: slow ? 'slow' : 'working', progress };
}

function outputStatus(machine: Building): Status {
  const { item } = machine.tray[0]!;
  if (!item.fluid) {
    return blockedStatus(machine);
  }
  const outlets = outletsFor(machine, item);
  if (outlets.length === 0) {
    const code = refluxOf(machine.recipe) === item ? 'no-return' : 'no-duct';
    return stopped({ code, item: item.id });
  }
  return outlets.every((duct) => duct.set) ? SET : idle({ code: 'blocked' });
}

/** Null if it holds all that it needs. */
function inputStatus(
  state: ReadonlyState,
  machine: Building,
  needs: Goods,
  held: Goods,
): Status | null {
  const lacking = firstLacking(held, needs);
  if (!lacking) {
    return null;
  }
  const { fluid } = ITEMS.get(lacking);
  const ducts = machine.networks.filter(isDuct);
  if (fluid && ducts.some((duct) => duct.set)) {
    return SET;
  }
  if ((fluid ? ducts : machine.inputs).length === 0) {
    return stopped({ code: 'unfed', lacking: [lacking] });
  }
  return (
    doorStatus(state, machine, needs, lacking) ??
    idle({ code: 'starved', lacking: allLacking(held, needs) })
  );
}

/** What is wrong with the items that wait at the ends of its belts, if anything is. */
function doorStatus(
  state: ReadonlyState,
  machine: Building,
  needs: Goods,
  lacking: string,
): Status | null {
  const ageing = AGEING[machine.land!];
  const waiting = waitingAt(state, machine).filter(({ tags }) => !tags.includes('waste'));
  const wanted = Object.keys(needs).map((id) => ITEMS.get(id));
  const isKin = (item: Item, other: Item): boolean =>
    item.id === other.id ||
    willBecome(ageing, item, other.id) ||
    willBecome(ageing, other, item.id);
  const stranger = waiting.find((item) => !wanted.some((each) => isKin(each, item)));
  if (stranger) {
    return stopped({ code: 'wrong-item', item: stranger.id, wanted: lacking });
  }
  const early = waiting.find((item) => willBecome(ageing, item, lacking));
  return early ? idle({ code: 'unready', item: early.id }) : queueStatus(state, machine, lacking);
}

/** Two ingredients on one belt jam as soon as there is too much of either. */
export function queueStatus(
  state: ReadonlyState,
  machine: Building,
  lacking: string,
): Status | null {
  const isStuckOn = (track: Track): boolean =>
    track.arrivalTick <= state.tick &&
    track.riders(state.tick).findIndex(({ item }) => ITEM_BY_CODE[item]!.id === lacking) > 0;
  return machine.inputs.some(isStuckOn) ? stopped({ code: 'jammed', item: lacking }) : null;
}
