import { ITEMS } from '../../content/items';
import { commissionView, nodeStatus, scenarioView, statusOf } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { perSecond } from '../parts/per-second';
import { aimHint, hoardHint, refusalHint, spareTimeHint } from './commission-hints';
import {
  anyOf,
  extractorOf,
  fedBy,
  maker,
  nearest,
  pointsTowards,
  reaches,
  type Find,
} from './landmarks';
import { belt, pipe } from './line-steps';
import { dropOnBelt, firstOf, place, remark, untilFed, type Hint, type Step } from './steps';

const keep = anyOf('keep');
const brickKiln = maker('kiln', 'brick');
const sawmill = maker('workshop', 'plank');
const ironKiln = maker('kiln', 'ingot');
const gearShop = maker('workshop', 'gear');
const glassKiln = maker('kiln', 'glass');
const tabletKiln = maker('kiln', 'brick', keep);
const tabletShop = maker('workshop', 'tablet');
const stockKiln = anyOf(
  'kiln',
  (kiln, state) => kiln.recipe?.id === 'brick' && reaches(kiln, keep(state)),
);
const splitter = anyOf('splitter', fedBy(sawmill));
const focus = anyOf('focus');
const freeWell = anyOf('well', ({ networks }) => networks[0]?.users.length === 0);
const runeByWell = nearest('rune', freeWell);

function unlessTwiceFed(machine: Find, step: Step): Step {
  return (state) => ((machine(state)?.inputs.length ?? 0) > 1 ? null : step(state));
}

function whileWithoutMana(machine: Find, step: Step): Step {
  return (state) => {
    const building = machine(state);
    return building && statusOf(state, building).code === 'no-mana' ? step(state) : null;
  };
}

// prettier-ignore
const OPENING: Record<string, Step> = {
  K01: firstOf(
    place(extractorOf('stone'), 'extractor', [[150, 86]], 'Take the extractor from the shelf, and set it on this stone.'),
    belt(extractorOf('stone'), keep, 'Take the belt, and drag from the extractor to the Keep.'),
    remark(keep, 'What reaches the Keep is yours to build with. The clock above runs at up to 8×.'),
  ),
  K02: firstOf(
    untilFed(
      brickKiln,
      place(extractorOf('stone', keep), 'extractor', [[150, 89], [148, 89], [150, 86]], 'Your first line keeps you in stone. Set a second extractor, for a kiln.'),
      place(brickKiln, 'kiln', [[154, 89], [154, 92]], 'Set a kiln here, with room for a belt on each side.', extractorOf('stone', keep)),
      belt(extractorOf('stone', keep), brickKiln, 'Drag a belt into the kiln. It works out what to make from what it is fed.'),
    ),
    belt(brickKiln, keep, 'A belt that leads away from a machine empties it. Drag one to the Keep.'),
    remark(keep, 'Mistakes cost nothing: Remove refunds everything, and Undo takes back a step.'),
  ),
  K03: firstOf(
    untilFed(
      sawmill,
      place(extractorOf('timber'), 'extractor', [[170, 82]], 'Timber lies to the north-east. Set an extractor on it.'),
      place(sawmill, 'workshop', [[165, 82]], 'A workshop saws timber into planks.', extractorOf('timber')),
      belt(extractorOf('timber'), sawmill, 'Belt the timber into the workshop.'),
    ),
    belt(sawmill, keep, 'Belt the planks to the Keep. A drag turns where your hand does.'),
    dropOnBelt(sawmill, 'splitter', 0, 'Drop a splitter straight on the belt.'),
    remark(sawmill, 'With nothing in hand, choose any building to see what it is doing, and why.'),
  ),
  K04: firstOf(
    untilFed(
      ironKiln,
      place(extractorOf('ore'), 'extractor', [[171, 94]], 'Iron ore lies to the south-east. Set an extractor on it.'),
      place(ironKiln, 'kiln', [[168, 94]], 'A second kiln will fire the ore into ingots.', extractorOf('ore')),
      belt(extractorOf('ore'), ironKiln, 'Belt the ore into it.'),
    ),
    place(gearShop, 'workshop', [[164, 93]], 'A second workshop, for gears.', ironKiln),
    belt(ironKiln, gearShop, 'Belt the ingots in.'),
    unlessTwiceFed(
      gearShop,
      firstOf(
        dropOnBelt(sawmill, 'splitter', 0, 'Gears need planks too. Drop a splitter on their belt.'),
        belt(splitter, gearShop, 'Gears need planks too. Drag a belt from your splitter.'),
      ),
    ),
    belt(gearShop, keep, 'No need to drag: with the belt, choose the workshop and then the Keep.'),
    remark(gearShop, 'Copy takes up a whole line, ready to be turned, mirrored and set down again.'),
  ),
  K05: firstOf(
    untilFed(
      glassKiln,
      place(extractorOf('sand'), 'extractor', [[154, 101]], 'Sand lies to the south. Set an extractor on it.'),
      place(glassKiln, 'kiln', [[160, 101]], 'A third kiln, for glass.', extractorOf('sand')),
      belt(extractorOf('sand'), glassKiln, 'Belt the sand into it.'),
    ),
    belt(glassKiln, keep, 'Belt the glass to the Keep.'),
    place(anyOf('well'), 'well', [[165, 101]], 'Sand melts only under sun mana. Sink a well.', glassKiln),
    pipe(anyOf('well'), glassKiln, glassKiln, 'Drag a pipe from the well to the kiln.'),
    remark(glassKiln, 'Should anything stop, a red shield will mark it, and Alerts will say why.'),
  ),
  K06: firstOf(
    untilFed(
      tabletShop,
      untilFed(
        tabletKiln,
        place(extractorOf('stone', keep, stockKiln), 'extractor', [[148, 89], [148, 86]], 'A circle writes on tablets, which are cut from brick. Begin a new line of stone.'),
        place(tabletKiln, 'kiln', [[148, 93]], 'A kiln for its bricks.', extractorOf('stone', keep, stockKiln)),
        belt(extractorOf('stone', keep, stockKiln), tabletKiln, 'Belt the stone in.'),
      ),
      place(tabletShop, 'workshop', [[152, 93]], 'A workshop to cut the tablets.', tabletKiln),
      belt(tabletKiln, tabletShop, 'Belt the bricks in.'),
    ),
    place(focus, 'sun-sigil', [[157, 93]], 'Now the circle: a focus and four Sol runes, set down in one piece.', tabletShop),
    belt(tabletShop, focus, 'Belt the tablets between the runes, to the focus.'),
    belt(focus, keep, 'Belt the sigils from the focus to the Keep.'),
    whileWithoutMana(
      focus,
      firstOf(
        place(freeWell, 'well', [[156, 98]], 'The circle needs sun mana. Give it a well of its own.', focus),
        pipe(freeWell, focus, runeByWell, 'Pipe the well to any one of the runes.'),
      ),
    ),
    remark(focus, 'Your first circle. From here the road forks: open Proofs to choose your next goal.'),
  ),
};

const FEEDERS = 3;
const portal = anyOf('portal');
const filter = anyOf(
  'filter',
  (each, state) => (each.settings.item ?? 'residue') === 'residue' && fedBy(portal)(each, state),
);
const recycler = anyOf('recycler');

const spareExtractor = extractorOf('stone', portal);

/** One extractor leaves the portal idle for most of the time. */
// prettier-ignore
const FEED = firstOf(
  place(spareExtractor, 'extractor', [[133, 89], [133, 85], [133, 91], [133, 83]], 'The portal could trade much faster. Set another extractor.'),
  belt(spareExtractor, portal, 'Belt its stone into the portal too.'),
);

const untilWellFed: Step = (state) => {
  const feeders = [...state.works].filter((each) => each.gives && reaches(each, portal(state)));
  return feeders.length < FEEDERS ? FEED(state) : null;
};

// Only the first loop is drawn out: how to meet each commission is the puzzle.
// prettier-ignore
const FIRST_LOOP = firstOf(
  place(extractorOf('stone'), 'extractor', [[133, 87]], 'You may stop the clock while you build. Set an extractor on the stone.'),
  belt(extractorOf('stone'), portal, 'Drag a belt from it into the portal.'),
  belt(portal, keep, 'Drag a belt from the portal to the Keep.'),
  untilWellFed,
  remark(portal, 'Silver is rare, and comes fastest on stable. Choose Stable on the score card.', ({ settings }) => !settings.bias),
  dropOnBelt(portal, 'filter', 1, 'Residue costs points. Turn a filter to point south, and drop it on this belt.'),
  remark(filter, 'A filter sends its item the way that it points. Rotate this one to point off the belt.', pointsTowards(keep)),
  remark(filter, 'Choose residue as this filter’s item.', ({ settings }) => !settings.item),
  place(recycler, 'recycler', [[152, 92]], 'A recycler turns residue into catalyst.', filter),
  belt(filter, recycler, 'Belt the residue from the filter’s arrow into it.'),
  belt(recycler, portal, 'Belt the catalyst back into the portal.'),
  remark(portal, 'The loop is closed. Let the clock run, and watch what the Crown wants next.'),
);

export const loopHint: Step = (state) =>
  state.ledger.used[ITEMS.get('catalyst').index] ? null : FIRST_LOOP(state);

/** Silver is wanted until its quota is filled, so a slow builder is left to finish the loop. */
const lateLoopHint: Step = (state) => (commissionView(state).arrears ? loopHint(state) : null);

const TRIAL = firstOf(lateLoopHint, aimHint, loopHint, hoardHint, refusalHint, spareTimeHint);

function lessonFor(state: ReadonlyState): Step | undefined {
  if (state.mode === 'portal') {
    return scenarioView(state).over ? undefined : TRIAL;
  }
  return Object.entries(OPENING).find(([node]) => nodeStatus(state, node) === 'open')?.[1];
}

/** Whether the tutor has anything to teach at this stage of the game. */
export function hasLesson(state: ReadonlyState): boolean {
  return lessonFor(state) !== undefined;
}

export const hintFor = perSecond((state): Hint | null => lessonFor(state)?.(state) ?? null);
