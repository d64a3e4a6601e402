import { formatList, formatMoney } from '../../../../core/format';
import { FAVOURS } from '../../content/people/favours';
import { EFFECTS } from '../../content/products/effects';
import { RIVALS } from '../../content/trouble/rivals';
import { ENDING, JUDGES } from '../../content/trouble/showdowns';
import { tablesOf } from '../../sim/new-town/tables';
import { marksFrom, playerScore, rivalScore, stalePenalty } from '../../sim/showdowns/judging';
import type { Command } from '../../sim/state/commands';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState, Showdown } from '../../sim/state/state';
import { outcomeText } from '../../text/favours';
import { customerName, effectName } from '../../text/names';
import { boutOf, opponentName } from '../../text/showdowns';
import type { Triple } from '../meshes/primitives';
import type { Role } from '../people/cast';
import { feteCast, judgeSpot, STAGE } from '../props/fete';
import { GOLD, NEONS } from '../scenery/palette';
import { getScenery } from '../scenery/scenery';
import type { SoundEffect } from '../sound/effects';
import { favourShot } from './favour-shot';

/** One shot, with one line. */
export interface Beat {
  speakerId: string;
  speaker: string;
  line: string;
  /** A judge's marks, or a result, shown large beside the line. */
  figure?: string;
  sound?: SoundEffect;
  eye: Triple;
  lookAt: Triple;
  actors: Role[];
  /** Confetti in these colours. */
  confetti?: readonly string[];
  /** The rocket goes up, and the camera follows it. */
  liftOff?: boolean;
}

export interface Cutscene {
  title: string;
  beats: Beat[];
  /** Sent when it is over or skipped, so that a reload in the middle leaves it to be seen again. */
  deed?: Command;
}

type Happening<Type> = Extract<Event, { type: Type }>;

const colorsOf = (effects: readonly string[]): string[] => [
  GOLD,
  ...effects.map((id) => EFFECTS.get(id).color),
];

export function favourScene(
  { partId, effects, reward }: Happening<'favourDone'>,
  state: ReadonlyState,
): Cutscene {
  const riddle = tablesOf(state).riddles.get(partId);
  const { customerId } = riddle;
  const { eye, middle, spot } = favourShot(customerId, getScenery().posts);
  const body = { ...spot, heading: Math.atan2(eye.x - spot.x, eye.z - spot.z) };
  return {
    title: FAVOURS.get(customerId).title,
    beats: [
      {
        speakerId: customerId,
        speaker: customerName(customerId),
        line: outcomeText(riddle),
        figure: `+${formatMoney(reward)}`,
        sound: 'fanfare',
        eye: [eye.x, 2.3, eye.z],
        lookAt: [middle.x, 1.3, middle.z],
        actors: [{ id: customerId, body, stance: 'cheer', effects }],
        confetti: colorsOf(effects),
      },
    ],
  };
}

const FETE_SHOT: Pick<Beat, 'eye' | 'lookAt'> = {
  eye: [STAGE.x + 9.5, 3, STAGE.z],
  lookAt: [STAGE.x, 1.4, STAGE.z],
};
const PLAYER_MARK = { x: STAGE.x + 2.6, z: STAGE.z + 3, heading: 2 };

function verdictOf(judge: Showdown['judges'][number], effects: readonly string[]): string {
  const loved = judge.loves.filter((id) => effects.includes(id)).map(effectName);
  const hated = effects.includes(judge.hates)
    ? `I wish that it were not ${effectName(judge.hates)}.`
    : '';
  return `${loved.length > 0 ? `${formatList(loved)}! Just what I asked for.` : 'Nothing here that I asked for.'} ${hated}`;
}

export function showdownScene({
  showdown,
  timesBeaten,
  effects,
  won,
  reward,
}: Happening<'judged'>): Cutscene {
  const { judges, rivalId, entry } = showdown;
  /** Each judge keeps what they have tasted. */
  const cast = (tasted: number, winner?: boolean): Role[] => [
    ...feteCast(showdown).map((role, index): Role =>
      index < judges.length
        ? {
            ...role,
            stance: index === tasted - 1 ? 'wave' : 'idle',
            effects: index < tasted ? effects : [],
          }
        : {
            ...role,
            stance: winner === undefined ? 'idle' : winner ? 'flail' : 'cheer',
            frowns: winner !== false,
          },
    ),
    {
      id: 'player',
      body: PLAYER_MARK,
      stance: winner ? 'cheer' : 'idle',
      frowns: winner === false,
    },
  ];
  const tastings = judges.map((judge, index): Beat => ({
    speakerId: judge.id,
    speaker: JUDGES.get(judge.id).name,
    line: verdictOf(judge, effects),
    figure: `You ${marksFrom(judge, effects)}, them ${marksFrom(judge, entry)}`,
    sound: 'transform',
    eye: [STAGE.x + 6.4, 2.6, STAGE.z],
    lookAt: [STAGE.x, 1.7, judgeSpot(index).z],
    actors: cast(index + 1),
  }));
  const penalty = stalePenalty(showdown, effects);
  const bout = boutOf(showdown, timesBeaten);
  const result: Beat = {
    ...FETE_SHOT,
    speakerId: rivalId,
    speaker: RIVALS.get(rivalId).boss,
    line: `${won ? bout.beaten : bout.gloat}${penalty > 0 ? ` (You lost ${penalty} marks for being common.)` : ''}`,
    figure: `${won ? 'You win' : 'You lose'}, ${playerScore(showdown, effects)} to ${rivalScore(showdown, entry)}${won ? `: +${formatMoney(reward)}` : ''}`,
    sound: won ? 'fanfare' : 'trombone',
    actors: cast(judges.length, won),
    confetti: won ? colorsOf(effects) : undefined,
  };
  return { title: `Showdown with ${opponentName(showdown)}`, beats: [...tastings, result] };
}

const WELL_WISHERS: readonly [id: string, name: string, effects: string[]][] = [
  ['nan', 'Nan', []],
  ['amble', 'Constable Amble', []],
  ['yacht-club', 'Commodore Blazer', ['nautical']],
  ['doris', 'Doris Plinth', ['regal']],
  ['pyramid', '', ['glowing']],
  ['kevin', '', ['bouncy']],
  ['tamsin', '', ['cosmic']],
  ['gulls', '', ['dapper']],
];

export function endingScene(): Cutscene {
  const beats = ENDING.map(([speakerId, line], index): Beat => {
    const liftOff = index === ENDING.length - 1;
    const actors = WELL_WISHERS.map(([id, , effects], place): Role => {
      const side = place % 2 === 0 ? 1 : -1;
      const body = {
        x: STAGE.x + 3 - Math.floor(place / 2) * 0.5,
        z: STAGE.z + side * (1.2 + Math.floor(place / 2) * 1.15),
        heading: Math.PI / 2 + side * 0.4,
      };
      return { id, body, effects, stance: liftOff ? 'cheer' : id === speakerId ? 'wave' : 'idle' };
    });
    return {
      eye: [STAGE.x + 11.5 - index * 0.4, 2.8, STAGE.z],
      lookAt: [STAGE.x, 2.3, STAGE.z],
      speakerId,
      speaker: WELL_WISHERS.find(([id]) => id === speakerId)![1],
      line,
      actors,
      liftOff,
      sound: liftOff ? 'rocket' : 'murmur',
      confetti: liftOff ? NEONS : undefined,
    };
  });
  return { title: 'One small step', beats, deed: { type: 'launch' } };
}
