import * as z from 'zod';
import { defineExperiment, type Harness } from '../../../core/harness';
import { PLAYTEST, STEP_LIMIT } from '../content/bots';
import { STAGE_SLOT } from '../pack/rulebook';
import { compilePack } from '../pack/validate/validate';
import { clampValue, typeOfValue } from '../pack/values';
import type { Career, CareerOptions } from '../sim/career/career';
import { isStuck } from '../sim/career/practice';
import { simulation, type CareerEvent, type Command } from '../sim/simulation';
import { showCard } from '../text/card';
import { text } from '../text/text';
import { bots } from './bots/bots';
import { playtest } from './playtest/playtest';

type LadderHarness = Harness<CareerOptions, Career, Command, CareerEvent>;

/** The rules know no pack, so whoever loads the harness says which one a new game uses. */
export function createHarness(chooseDefault: () => Omit<CareerOptions, 'seed'>): LadderHarness {
  return {
    simulation,
    text,
    defaultOptions: (seed) => ({ ...chooseDefault(), seed }),
    bots,
    stepLimit: STEP_LIMIT,
    experiments: {
      careers: defineExperiment({
        description:
          'Bots play the default pack: coverage, repeats, and how far each style climbs.',
        parameters: z.object({
          runs: z.coerce.number().int().min(1).default(PLAYTEST.defaultRuns),
          turns: z.coerce.number().int().min(1).default(PLAYTEST.defaultTurns),
        }),
        run(settings, progress) {
          const onProgress = (done: number): void => progress(`Career ${done} of ${settings.runs}`);
          const {
            runs,
            turns,
            unseen,
            repeatShare,
            bots: styles,
          } = playtest(compilePack(chooseDefault().pack), { ...settings, onProgress });
          const climbs = styles.map(({ name, stages }) => ({
            name,
            reachedTop: stages.at(-1)?.reached,
            medianTurns: stages.at(-1)?.medianTurns,
          }));
          return { runs, turns, unseen, repeatShare, bots: climbs };
        },
      }),
    },
    checkInvariants,
    verbs: (driver) => ({
      card: () => showCard(driver.state),
      choose: (option: string) => driver.send({ type: 'choose', option }),
    }),
  };
}

function checkInvariants(career: Career): void {
  const { rulebook, values, stage, card } = career;
  for (const stat of rulebook.stats) {
    const value = values[stat.slot]!;
    if (typeOfValue(value) !== stat.type || clampValue(stat, value) !== value) {
      throw new Error(`"${stat.path}" is ${value}, outside its type or range.`);
    }
  }
  if (values[STAGE_SLOT] !== stage.id || !card.stages.includes(stage)) {
    throw new Error(`The card "${card.id}" does not belong to the stage "${stage.id}".`);
  }
  if (isStuck(career) && !career.practice) {
    throw new Error(`The card "${card.id}" has no open option.`);
  }
}
