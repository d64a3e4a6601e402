import * as z from 'zod';
import { withReason } from '../../../core/game-text';
import { defineExperiment, type Harness } from '../../../core/harness';
import { PLAYTEST, STEP_LIMIT } from '../content/bots';
import { STAGE_SLOT } from '../pack/rulebook';
import { clampValue, typeOfValue } from '../pack/values';
import type { Career, CareerOptions, CareerState } from '../sim/career/career';
import { hasOpenChoice } from '../sim/play/deck';
import { simulation, type CareerEvent, type Command } from '../sim/simulation';
import { showActions, showCard } from '../text/card';
import { text } from '../text/text';
import { bots } from './bots/bots';
import { playtest } from './playtest/playtest';

type LadderHarness = Harness<CareerOptions, CareerState, Command, CareerEvent>;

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
            secondCareer,
            bots: styles,
          } = playtest(simulation.create({ ...chooseDefault(), seed: '' }).rulebook, {
            ...settings,
            onProgress,
          });
          const climbs = styles.map(({ name, stages }) => ({
            name,
            reachedTop: stages.at(-1)?.reached,
            medianTurns: stages.at(-1)?.medianTurns,
          }));
          return { runs, turns, unseen, repeatShare, secondCareer, bots: climbs };
        },
      }),
    },
    checkInvariants,
    verbs: (driver) => ({
      card: () => showCard(driver.state),
      actions: () => showActions(driver.state),
      act: (action: string) => withReason(text, driver.send({ type: 'act', action }), driver.state),
      choose: (option: string) =>
        withReason(text, driver.send({ type: 'choose', option }), driver.state),
    }),
  };
}

function checkInvariants(career: Career): void {
  const { rulebook, values, stage, card, inScene, ended, practice } = career;
  for (const stat of rulebook.stats) {
    const value = values[stat.slot]!;
    if (typeOfValue(value) !== stat.type || clampValue(stat, value) !== value) {
      throw new Error(`"${stat.path}" is ${value}, outside its type or range.`);
    }
  }
  if (values[STAGE_SLOT] !== stage.id || !(inScene || ended || card.stages.includes(stage))) {
    throw new Error(`The card "${card.id}" does not belong to the stage "${stage.id}".`);
  }
  if (!(inScene || ended || practice || card.edits.length > 0 || hasOpenChoice(card, values))) {
    throw new Error(`The card "${card.id}" has no open option.`);
  }
}
