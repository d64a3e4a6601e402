import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';
import { readPackFiles } from '../../src/games/ladder/pack/read/read';
import { compilePack } from '../../src/games/ladder/pack/validate/validate';
import { readStats } from '../../src/games/ladder/sim/career/career';
import { simulation } from '../../src/games/ladder/sim/simulation';
import { answer, start } from '../ladder/fixture';

const root = join(import.meta.dirname, '../..');
const PACK_IDS = readdirSync(join(root, 'packs'));

// What fits on a phone without scrolling.
const MAX_DESCRIPTION_WORDS = 60;
const MAX_LABEL_LENGTH = 60;

function readFiles(folder: string, pattern: RegExp) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, content: readFileSync(join(root, folder, name), 'utf8') }));
}

const packs = Object.fromEntries(
  PACK_IDS.map((id) => [id, readPackFiles(readFiles(`packs/${id}`, /\.yaml$/))]),
);
const reports = {};
const reportOn = (id: string) =>
  (reports[id] ??= playtest(packs[id].rulebook, { runs: 300, turns: 200 }));

describe.each(PACK_IDS)('%s', (id) => {
  const { problems, rulebook } = packs[id];
  const events = rulebook?.pack.events ?? [];
  const options = events.flatMap((event) => event.options);
  const results = options.flatMap((option) =>
    option.chance ? [option.chance.success, option.chance.failure] : [option],
  );
  const listIds = (isFaulty) => events.filter(isFaulty).map((event) => event.id);

  it('has no error and no warning', () => {
    expect(problems).toEqual([]);
  });

  it('has 50 or more cards, each with a title, a picture and two to four options', () => {
    expect(events.length).toBeGreaterThanOrEqual(50);
    expect(listIds((event) => !event.title || !(event.character ?? event.icon))).toEqual([]);
    expect(listIds((event) => event.options.length < 2 || event.options.length > 4)).toEqual([]);
  });

  it('gives every answer an outcome and a consequence', () => {
    expect(results.filter(({ outcome, effects }) => !outcome || !effects?.length)).toEqual([]);
  });

  it('never uses a description or an outcome twice', () => {
    const texts = [
      ...events.map((event) => event.description),
      ...results.map((result) => result.outcome),
    ];
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  });

  it('fits a phone', () => {
    expect(
      listIds((event) => event.description.split(/\s+/).length > MAX_DESCRIPTION_WORDS),
    ).toEqual([]);
    expect(
      options.map(({ label }) => label).filter((label) => label.length > MAX_LABEL_LENGTH),
    ).toEqual([]);
  });

  it('has an epitaph for every career', () => {
    expect(rulebook.pack.retrospective.epitaphs.at(-1).requires).toBeUndefined();
  });

  it('shows every card and opens every option to some bot', () => {
    expect([...reportOn(id).unseen, ...reportOn(id).neverOpen]).toEqual([]);
  });

  it('repeats at most 15 cards of the first hundred, in the median career', () => {
    expect(reportOn(id).repeatShare).toBeLessThanOrEqual(0.15);
  });

  it('paces each promotion by the answers given, never by the calendar', () => {
    const climbs = rulebook.cards.filter(({ stages, choices }) =>
      choices.some(({ nextStage }) => nextStage?.rank > stages[0].rank),
    );
    const timed = climbs.filter(({ definition }) => /stageTurns/.test(String(definition.requires)));
    expect(climbs.length).toBeGreaterThanOrEqual(4);
    // A pardon is the exception: an outlaw serves some time first.
    expect(timed.map((card) => card.id).filter((cardId) => cardId !== 'amnesty')).toEqual([]);
  });

  it('lets each of three playstyles reach the top', () => {
    const styles = reportOn(id).bots.filter(({ name }) =>
      rulebook.playstyles.some((style) => style.id === name),
    );
    expect(styles).toHaveLength(3);
    for (const { name, stages } of styles) {
      expect(stages.at(-1).reached, name).toBeGreaterThan(0.9);
    }
  });
});

describe('the corporate career', () => {
  const { stages, characters, cards } = packs.corporateladder.rulebook;

  it('is full size', () => {
    expect(stages).toHaveLength(6);
    expect(characters.length).toBeGreaterThanOrEqual(10);
    expect(cards.length).toBeGreaterThanOrEqual(150);
    expect(readdirSync(join(root, 'packs/corporateladder/arcs')).length).toBeGreaterThanOrEqual(8);
  });

  it('repeats at most one card in five of the first hundred, however it is played', () => {
    for (const { name, repeatShare } of reportOn('corporateladder').bots) {
      expect(repeatShare, name).toBeLessThanOrEqual(0.2);
    }
  });

  it('rewards a plan over chance', () => {
    const reached = (bot) =>
      reportOn('corporateladder')
        .bots.find(({ name }) => name === bot)
        .stages.at(-1).reached;
    expect(reached('random')).toBeLessThan(reached('expert') / 2);
  });

  it.each(stages.slice(1).map(({ id }) => id))(
    'lets a career that falls from %s climb again',
    (stage) => {
      const { pack } = packs.corporateladder.rulebook;
      const career = simulation.create({ seed: stage, pack, stage, practice: true });
      const send = (command) => simulation.apply(career, command, () => {});
      send({ type: 'deal', event: `hearing_${stage}` });
      send({ type: 'choose', option: 'down' });
      expect(career.stage.rank).toBe(stages.findIndex(({ id }) => id === stage) - 1);

      const state = Object.fromEntries(
        Object.entries(pack.state).map(([path, stat]) => [
          path,
          { ...stat, initial: readStats(career)[path] },
        ]),
      );
      const fallen = compilePack({ ...pack, startingStage: career.stage.id, state });
      expect(playtest(fallen, { runs: 1, turns: 200 }).stages.at(-1).reached).toBe(1);
    },
  );
});

it.each([
  ['corporateladder', 'gordon_layer', 'cut', ['blame_meeting', 'credit_taken', 'ai_initiative']],
  ['corporateladder', 'yusuf_leave', 'grant', ['password', 'phishing', 'ai_initiative']],
  ['corporateladder', 'tamsin_offer', 'go', ['stuck_lift']],
  ['corporateladder', 'kip_fired', 'fire', ['friday_drinks']],
  ['corporateladder', 'note_forever', 'thanks', ['undercover']],
  ['corporateladder', 'poached', 'go', ['crying']],
  ['lemonade', 'raft_moving', 'work', ['ferris', 'library']],
  ['lemonade', 'dad_job', 'day', ['sick_day']],
  ['lemonade', 'travis_leaving', 'jug', ['fried']],
])('%s: whoever leaves in %s stays gone', (id, event, option, later) => {
  const career = start(packs[id].rulebook.pack, { practice: true });
  const listPossible = () =>
    later.filter((cardId) => {
      const { requires } = career.rulebook.cards.find((card) => card.id === cardId);
      return requires?.holds(career.values) ?? true;
    });
  if (event === 'tamsin_offer') {
    answer(career, 'tamsin_meets', 'war');
  }
  expect(listPossible()).toEqual(later);
  answer(career, event, option);
  expect(listPossible()).toEqual([]);
});

it('takes the lemonade stand through a school year, in order, and round to summer', () => {
  const career = start(packs.lemonade.rulebook.pack, { practice: true });
  answer(career, 'last_day', 'keep');
  const seasons = new Set();
  for (
    let turn = 0;
    turn < 200 && !(seasons.size === 3 && readStats(career).season === 'summer');
    turn++
  ) {
    const { id } = career.card.choices.find(({ requires }) => !requires);
    answer(career, career.card.id, id);
    seasons.add(readStats(career).season);
    seasons.delete('summer');
  }
  expect([...seasons, readStats(career).season]).toEqual(['fall', 'winter', 'spring', 'summer']);
});

it('keeps the other settings out of the code', () => {
  const sources = readFiles('src/games/ladder', /(?<!\.test)\.(tsx?|css)$/);
  const naming = sources.filter(({ content }) => /wildwest|lemonade/i.test(content));
  expect(naming.map(({ name }) => name)).toEqual([]);
});
