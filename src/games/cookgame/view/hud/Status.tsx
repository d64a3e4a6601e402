import { Flame, Moon, ShoppingBag, Sun, Target, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  formatCount,
  formatCountdown,
  formatList,
  formatMoney,
  formatNumber,
} from '../../../../core/format';
import { RollingNumber } from '../../../../shell/ui/RollingNumber';
import { BYLAWS } from '../../content/town/bylaws';
import { HEAT, TICKS_PER_SECOND } from '../../content/tuning';
import { tallyOf } from '../../sim/career/accounts';
import { hasFeature } from '../../sim/career/ranks';
import { dailyTicksLeft } from '../../sim/new-town/tables';
import type { ReadonlyState } from '../../sim/state/state';
import { bagCapacity, batchesOf, unitsIn } from '../../sim/stock/batches';
import { dayOf, hourOf, isBetweenHours } from '../../sim/town/clock';
import { curfewHours } from '../../sim/trouble/pursuit';
import { currentGoal, type GoalView } from '../../text/guide/goals';
import { effectName, placeName } from '../../text/names';
import { rankProgress } from '../../text/ranks';
import { clockText } from '../../text/time';
import { Goo } from '../art/Goo';
import { Meter } from '../panels/kit/Meter';
import { lampsAreOn } from '../sky/daylight';
import { useGame } from '../store';

const SANDBOX_GOAL = {
  text: 'Sandbox: the town is all yours',
  count: 0,
  needed: 0,
  hint: 'Mix in the garage, hire staff, or take a taxi from the map.',
};
/** The sandbox's hint is shown for this long. */
const WELCOME_TICKS = 45 * TICKS_PER_SECOND;
const MOST_PICTURES = 4;
const HEAT_MARKS = [HEAT.nervousAt / 100, HEAT.refusesAt / 100];

function Heat(): ReactNode {
  const heat = useGame((state) => Math.floor(state.heat));
  const [word, color] =
    heat >= HEAT.refusesAt
      ? ['Nobody will buy', '#f0384f']
      : heat >= HEAT.nervousAt
        ? ['Prices falling', '#ff8a3d']
        : ['', '#ffc233'];
  return (
    <div className="gauge">
      <Flame aria-hidden size={18} fill={color} />
      <span>
        <span className="heat-word">Heat </span>
        {heat} <b className="bad">{word}</b>
      </span>
      <Meter label="Heat" share={heat / 100} color={color} marks={HEAT_MARKS} />
    </div>
  );
}

function Carried(): ReactNode {
  const { units, capacity, tubs, goods } = useGame((state) => ({
    units: unitsIn(state, 'bag'),
    capacity: bagCapacity(state),
    tubs: unitsIn(state, 'tub'),
    goods: batchesOf(state, 'bag').slice(0, MOST_PICTURES),
  }));
  return (
    <div className="gauge">
      <ShoppingBag aria-hidden size={18} />
      <span className="carried">
        Bag {units}/{capacity}
        {tubs > 0 && ` · ${formatCount(tubs, 'tub')}`}
        {goods.map(({ id, baseId, effects }) => (
          <Goo key={id} baseId={baseId} effects={effects} size={22} />
        ))}
      </span>
    </div>
  );
}

function Taste(): ReactNode {
  const taste = useGame(({ player }) => player.taste);
  return (
    taste && (
      <p className="status-taste">
        <Utensils aria-hidden size={14} /> {formatCountdown(taste.secondsLeft)}{' '}
        {formatList(taste.effects.map(effectName))}
      </p>
    )
  );
}

function goalOf(state: ReadonlyState): Pick<GoalView, 'text' | 'count' | 'needed' | 'hint'> {
  const ticksLeft = dailyTicksLeft(state);
  const bylaw =
    state.town && (ticksLeft !== null || state.tick < WELCOME_TICKS)
      ? BYLAWS.get(state.town.bylawId)
      : null;
  const plain = { count: 0, needed: 0, hint: bylaw && `${bylaw.name}: ${bylaw.rule}` };
  if (state.nightRun?.carried) {
    return { ...plain, hint: null, text: `Carry it to ${placeName(state.nightRun.toId)}, unseen` };
  }
  if (ticksLeft !== null) {
    return { ...plain, text: 'Take all that you can before closing time' };
  }
  if (state.sandbox) {
    return { ...SANDBOX_GOAL, hint: state.tick < WELCOME_TICKS ? SANDBOX_GOAL.hint : null };
  }
  const { text, count, needed, hint } = currentGoal(state);
  return { text, count, needed, hint: plain.hint ?? hint };
}

function DailyClock(): ReactNode {
  const reading = useGame((state) => {
    const ticksLeft = dailyTicksLeft(state);
    return (
      ticksLeft !== null &&
      `${formatCountdown(ticksLeft / TICKS_PER_SECOND)} · ${formatMoney(tallyOf(state, 'earned'))}`
    );
  });
  return reading && <span className="chip">{reading}</span>;
}

export function Status(): ReactNode {
  const cash = useGame((state) => state.cash);
  const rank = useGame((state) => state.rank);
  const { name, xp, from, to } = useGame(rankProgress);
  const clock = useGame((state) => ({
    day: dayOf(state),
    // The first morning's clock stops, and would look broken.
    time: state.rank === 0 ? 'morning' : clockText(state),
    night: lampsAreOn(hourOf(state)),
    curfew: hasFeature(state, 'police') && isBetweenHours(state, ...curfewHours(state)),
  }));
  const Sky = clock.night ? Moon : Sun;
  return (
    <section className="plate status" aria-label="Status">
      <p className="status-cash">
        <span className="visually-hidden">Cash </span>
        <RollingNumber value={cash} format={formatMoney} />
      </p>
      <p className="status-clock">
        <Sky aria-hidden size={16} fill="var(--butter)" /> Day {clock.day}, {clock.time}
        {clock.curfew && <b className="bad">Curfew</b>}
      </p>
      <div className="status-rank">
        <span className="rank-number">Rank {rank + 1}: </span>
        {name}
        <Meter
          label="Progress to the next rank"
          share={to === null ? 1 : (xp - from) / (to - from)}
          color="#a67cf5"
        />
      </div>
      <Heat />
      <Carried /> <Taste />
    </section>
  );
}

export function Goal(): ReactNode {
  const { text, count, needed, hint } = useGame(goalOf);
  return (
    <section key={text} className="plate media goal" aria-label="Goal">
      <Target aria-hidden size={24} />
      <p className="grow">
        <strong>{text}</strong>
        <span className="goal-hint">{hint}</span>
      </p>
      <DailyClock />{' '}
      {needed > 1 && (
        <span className="chip">
          {formatNumber(Math.floor(count))} / {formatNumber(needed)}
        </span>
      )}
    </section>
  );
}
