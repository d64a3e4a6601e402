import { solve } from 'yalps';
import type { Goods } from '../../content/items';
import type { Area } from '../../content/lands';
import { addAll } from '../goods/ledger';
import { statusOf } from '../machines/behaviours';
import type { Point } from '../map/geometry';
import { buildingsIn } from '../map/grid';
import type { ReadonlyState } from '../state';
import {
  type Dressing,
  dressingsFor,
  itemsOn,
  type Limit,
  limitsOn,
  type Maker,
  makerOf,
  withAged,
} from './limits';
import { surplusOf } from './production-plan';
import { type Way, WAYS } from './ways';

const NEGLIGIBLE = 1e-3;
/** Goods ripen only where a machine can use them. */
const SIDE_COST = 1e-6;

/** What happens beside the machines' work: time changes goods, and fertilisers are dug in. */
type Aside = Way | Dressing;

export interface AreaSurvey {
  /** `busy` is how many machines' worth of work each way can be given. */
  rows: { way: Way; count: number; busy: number }[];
  /** Items a minute. */
  makes: Goods;
  needs: Goods;
  soulsPerMinute: number;
  /** The tightest first. */
  limits: Limit[];
}

/** What the machines in an area could make if they were given all that they need from outside it. */
export function surveyArea(state: ReadonlyState, area: Area): AreaSurvey {
  const inside = new Set(buildingsIn(state, area));
  const makers = [...inside].flatMap((building) => makerOf(state, building));
  const lands = new Set([...inside].map(({ land }) => land));
  const times = WAYS.filter(({ kind, lands: [land] }) => kind === 'time' && lands.has(land!));
  const tight = limitsOn(state, makers, inside, times).filter(
    ({ have, want }) => have < want - NEGLIGIBLE,
  );

  const entering = [...inside].flatMap(({ track, gives, type }) => {
    const isFirstInside = track && (!track.source || !inside.has(track.source));
    return isFirstInside ? itemsOn(track) : gives && type.role !== 'extractor' ? [gives.id] : [];
  });
  const made = withAged(
    makers.flatMap(({ yields }) => Object.keys(yields)),
    times,
  );
  const supplied = withAged(entering, times);
  const balanced = [...made].filter((item) => !supplied.has(item));
  const dressings = dressingsFor(state, makers).filter(({ plot }) => tight.includes(plot));
  // A harvest could always be left to rot for the soil, but only some lines are built to do that.
  const isUnbuilt = ({ outputs }: Way): boolean => {
    const dug = dressings.filter(({ item }) => item in outputs);
    return dug.length > 0 && !dug.some(({ isRotted }) => isRotted);
  };
  const asides = [...times.filter((way) => !isUnbuilt(way)), ...dressings];
  const rates = bestRates(makers, asides, balanced, tight);

  const net: Goods = {};
  for (const [worker, batches] of rates) {
    addAll(net, netOf(worker), batches);
  }
  const spare = withAged(Object.keys(surplusOf(net, 1)), times);
  const busyOf = (maker: Maker): number => (rates.get(maker) ?? 0) / maker.pace;
  const rows = [...new Set(makers.map(({ way }) => way))].map((way) => {
    const fellows = makers.filter((maker) => maker.way === way);
    return {
      way,
      count: fellows.length,
      busy: fellows.reduce((sum, maker) => sum + busyOf(maker), 0),
    };
  });
  // What lanterns could catch is only an upper bound, so a machine that finds them dark is told too.
  const dark =
    !tight.some(({ kind }) => kind === 'souls') &&
    makers.find(({ building }) => statusOf(state, building).code === 'no-souls');
  const soulsPerMinute = makers.reduce(
    (sum, maker) => sum + (rates.get(maker) ?? 0) * maker.batch.souls,
    0,
  );
  const drawn = new Map<Limit, number>();
  const wanting = new Set<Limit>();
  for (const maker of makers) {
    for (const [limit, perBatch] of maker.draws) {
      drawn.set(limit, (drawn.get(limit) ?? 0) + (rates.get(maker) ?? 0) * perBatch);
      if (busyOf(maker) < 1 - NEGLIGIBLE) {
        wanting.add(limit);
      }
    }
  }
  const holdsBack = (limit: Limit): boolean =>
    wanting.has(limit) && drawn.get(limit)! > limit.have - NEGLIGIBLE;
  const withDressing = (limit: Limit): Limit => {
    const dressing = dressings.find(({ plot }) => plot === limit);
    return dressing ? { ...limit, subject: dressing.item, have: drawn.get(limit)! } : limit;
  };
  return {
    rows,
    makes: surplusOf(net, 1),
    needs: surplusOf(net, -1),
    soulsPerMinute,
    limits: [
      ...tight.filter(holdsBack).map(withDressing),
      ...balanced.flatMap((item) => shortageOf(item, makers, rates, spare)),
      ...(dark
        ? [
            {
              kind: 'souls' as const,
              subject: '',
              have: 0,
              want: soulsPerMinute || 1,
              at: placeOf(dark),
            },
          ]
        : []),
    ].toSorted((first, second) => first.have / first.want - second.have / second.want),
  };
}

function placeOf({ building: { x, y } }: Maker): Point {
  return { x, y };
}

function netOf(worker: Maker | Aside): Goods {
  if ('plot' in worker) {
    return { [worker.item]: -1 };
  }
  const isMaker = 'pace' in worker;
  const net = { ...(isMaker ? worker.yields : worker.outputs) };
  addAll(net, (isMaker ? worker.way : worker).inputs, -1);
  return net;
}

/** Batches a minute for each machine, and for each aside, with as few idle as can be. */
function bestRates(
  makers: readonly Maker[],
  asides: readonly Aside[],
  balanced: readonly string[],
  tight: readonly Limit[],
): Map<Maker | Aside, number> {
  // Machines that nothing tells apart are one variable, which keeps a large area quick.
  const crews = new Map<string, Maker[]>();
  for (const maker of makers) {
    const held = [...maker.draws.keys()]
      .map((limit) => tight.indexOf(limit))
      .filter((index) => index >= 0);
    const key = [maker.way.id, maker.building.land, maker.pace, ...held].join();
    crews.set(key, [...(crews.get(key) ?? []), maker]);
  }
  type Row = string | Limit | Maker[];
  const { variables } = solve<Maker[] | Aside, Row>({
    direction: 'maximize',
    objective: 'work',
    constraints: [
      ...balanced.map((item) => [item, { min: 0 }] as const),
      ...tight.map((limit) => [limit, { max: limit.have }] as const),
      ...[...crews.values()].map((crew) => [crew, { max: crew.length * crew[0]!.pace }] as const),
    ],
    variables: [
      ...[...crews.values()].map((crew): [Maker[], [Row, number][]] => {
        const maker = crew[0]!;
        return [
          crew,
          [['work', 1 / maker.pace], [crew, 1], ...maker.draws, ...Object.entries(netOf(maker))],
        ];
      }),
      ...asides
        .filter((aside) => 'plot' in aside || balanced.some((item) => item in aside.inputs))
        .map((aside): [Aside, [Row, number][]] => {
          const soil: [Row, number][] = 'plot' in aside ? [[aside.plot, -aside.richness]] : [];
          return [aside, [['work', -SIDE_COST], ...soil, ...Object.entries(netOf(aside))]];
        }),
    ],
  });
  return new Map(
    variables.flatMap(([worker, batches]): [Maker | Aside, number][] =>
      Array.isArray(worker)
        ? worker.map((maker) => [maker, batches / worker.length])
        : [[worker, batches]],
    ),
  );
}

/** An item is a limit when all of it is used, and a machine that takes it could take more. */
function shortageOf(
  item: string,
  makers: readonly Maker[],
  rates: Map<Maker | Aside, number>,
  spare: Set<string>,
): Limit | [] {
  const users = makers.filter(({ way }) => item in way.inputs);
  const usedAt = (paceOf: (maker: Maker) => number): number =>
    users.reduce((sum, maker) => sum + paceOf(maker) * maker.way.inputs[item]!, 0);
  const [have, want] = [usedAt((maker) => rates.get(maker) ?? 0), usedAt(({ pace }) => pace)];

  const hungry = users.find((maker) => (rates.get(maker) ?? 0) < maker.pace - NEGLIGIBLE);
  return hungry && !spare.has(item)
    ? { kind: 'item', subject: item, have, want, at: placeOf(hungry) }
    : [];
}
