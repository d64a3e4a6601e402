import { describe, expect, it } from 'vitest';
import { createFixture, packOf } from '../../../../../tests/ladder/fixture';
import { playBot } from '../../../../core/bots';
import { Runner } from '../../../../core/runner';
import { compilePack } from '../../pack/validate/compile-pack';
import { simulation } from '../../sim/simulation';
import { bots } from '../bots/bots';
import { playtest } from './playtest';

const letExpertPlay = (pack, limit) =>
  playBot(new Runner(simulation, { options: { seed: 'a', pack } }), bots.expert('a'), limit);

describe('the expert', () => {
  it('is not lured by a way up whose large steps are rarely offered', () => {
    const study = { id: 'study', label: 'Study', effects: ['skill add 1'] };
    const idle = { id: 'idle', label: 'Idle', effects: ['ease add 1'] };
    const flatter = { id: 'flatter', label: 'Flatter', effects: ['favour add 10'] };
    const exit = (requires) => ({
      requires,
      weight: 1000,
      options: [{ id: 'up', label: 'Up', nextStage: 'top' }],
    });
    const pack = packOf(
      [
        ...Array.from({ length: 20 }, () => ({ options: [idle, study] })),
        { once: true, options: [flatter] },
        exit(['skill >= 10']),
        exit(['favour >= 30']),
        { stage: 'top' },
      ],
      { state: { skill: { initial: 0 }, ease: { initial: 0 }, favour: { initial: 0 } } },
    );
    expect(letExpertPlay(pack, 100).steps).toBeLessThan(14);
  });

  it('finishes on reaching the last stage', () => {
    const { steps, finished } = letExpertPlay(createFixture(), 100);
    expect(finished).toBe(true);
    expect(steps).toBeLessThan(30);
  });

  it('plays all its steps where there is one stage', () => {
    expect(letExpertPlay(packOf([{}]), 25)).toEqual({ steps: 25, finished: false });
  });

  it('runs an errand whose first step looks like a loss', () => {
    const option = (id, rest) => ({ id, label: id, ...rest });
    const pack = packOf(
      [
        {
          options: [
            option('rest', { effects: ['joy add 1'] }),
            option('toil', { effects: ['joy add -1', 'dug add 1'] }),
          ],
        },
        {
          requires: ['dug >= 20'],
          once: true,
          options: [
            option('leave', { effects: ['joy add 1'] }),
            option('take', { effects: ['key set true'] }),
          ],
        },
        { requires: ['key == true'], options: [option('open', { nextStage: 'top' })] },
        { stage: 'top' },
      ],
      {
        state: { joy: { initial: 0 }, dug: { initial: 0, better: 'low' }, key: { initial: false } },
      },
    );
    expect(letExpertPlay(pack, 35).finished).toBe(true);
  });
});

describe('a playtest', () => {
  const settings = { runs: 30, turns: 80, seed: 's' };

  it('counts every turn, the same way for the same seed', () => {
    const rulebook = compilePack(createFixture());
    const report = playtest(rulebook, settings);
    expect(report).toMatchObject({
      runs: 30,
      turns: 2400,
      unseen: [],
      neverOpen: [],
      events: { oath: expect.any(Number) },
    });
    expect(Object.values(report.events).reduce((sum, count) => sum + count)).toBe(2400);
    expect(playtest(rulebook, settings)).toEqual({ ...report, turnsPerSecond: expect.any(Number) });
    expect(playtest(rulebook, { ...settings, seed: 't' }).events).not.toEqual(report.events);
  });

  it('names the events and options that are never reached', () => {
    const pack = createFixture();
    pack.events[1].requires = ['money >= 100000'];
    pack.events[0].options[2].requires = ['money >= 100000'];
    const { events, unseen, neverOpen } = playtest(compilePack(pack), settings);
    expect([events.oath, unseen]).toEqual([0, ['oath']]);
    expect(neverOpen.map(({ event, option }) => `${event}/${option}`)).toEqual([
      'work/buy',
      'oath/swear',
      'oath/refuse',
      'dice/stake',
    ]);
  });

  it.each([20, 101])('follows a stat to the last of %i turns', (turns) => {
    const options = [{ id: 'go', label: 'Go', effects: ['steps add 1'] }];
    const pack = packOf([{ options }], { state: { steps: { initial: 0 } } });
    const { stats, turnsPerPoint } = playtest(compilePack(pack), { runs: 3, turns });
    const { means } = stats[0];
    expect([means[0], means[1], means.at(-1)]).toEqual([0, turnsPerPoint, turns]);
  });

  it('measures repeats in the first hundred turns', () => {
    expect(playtest(compilePack(packOf([{}])), { runs: 3, turns: 500 }).repeatShare).toBe(0.99);
  });
});
