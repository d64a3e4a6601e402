import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readSave } from '../../src/core/files/save';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';
import { readPackFiles } from '../../src/games/ladder/pack/read/read';
import { compilePack } from '../../src/games/ladder/pack/validate/compile-pack';
import { readStats } from '../../src/games/ladder/sim/career/career';
import { upgradeCareer } from '../../src/games/ladder/sim/saves/restore';
import { simulation } from '../../src/games/ladder/sim/simulation';
import { showCard, showEntry } from '../../src/games/ladder/text/card';
import { answer, send, start } from '../ladder/fixture';
import { climbGreedily, listFreeLunches, offersOneOfEach, REPUTATIONS } from './dilemmas';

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

/** In the longest way that a text with conditions or variants can read. */
function countWords(text: string): number {
  const innermost = /\{\{(?:if\s[^}]*|vary)\}\}((?:(?!\{\{(?:if|vary)\b).)*?)\{\{end\}\}/s;
  const [whole, body] = innermost.exec(text) ?? [];
  if (whole === undefined) {
    return text.trim().split(/\s+/).length;
  }
  const [longest] = body
    .split(/\{\{(?:else[^}]*|or)\}\}/)
    .sort((first, second) => countWords(second) - countWords(first));
  return countWords(text.replace(whole, () => longest));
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
    const most = (event) => (rulebook.pack.opening?.includes(event.id) ? 7 : 4);
    expect(
      listIds((event) => event.options.length < 2 || event.options.length > most(event)),
    ).toEqual([]);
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
    expect(listIds((event) => countWords(event.description) > MAX_DESCRIPTION_WORDS)).toEqual([]);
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
    expect(cards.length).toBeGreaterThanOrEqual(420);
    expect(readdirSync(join(root, 'packs/corporateladder/arcs')).length).toBeGreaterThanOrEqual(8);
  });

  it('repeats at most one card in five of the first hundred, however it is played', () => {
    for (const { name, repeatShare } of reportOn('corporateladder').bots) {
      expect(repeatShare, name).toBeLessThanOrEqual(0.2);
    }
  });

  it('deals a second career mostly cards that the first did not see', () => {
    const { first30, first100 } = reportOn('corporateladder').secondCareer;
    expect(first30).toBeLessThanOrEqual(0.4);
    expect(first100).toBeLessThanOrEqual(0.55);
  });

  it('seldom offers one answer for each reputation, and never one that costs nothing', () => {
    expect(cards.filter(offersOneOfEach).length / cards.length).toBeLessThanOrEqual(0.3);
    expect(
      cards.flatMap((card) => listFreeLunches(card).map(({ id }) => `${card.id}.${id}`)),
    ).toEqual([]);
  });

  it('reads differently for a friend, an enemy and someone wronged', () => {
    const firstMeetings = ['first_day', 'tamsin_meets', 'works_visit'];
    const forgetful = cards.filter(
      ({ id, character, definition: { weight, requires, description } }) =>
        character &&
        weight !== 0 &&
        !firstMeetings.includes(id) &&
        !requires?.includes('wronged') &&
        !/if wronged.*if enemy.*if friend/s.test(description),
    );
    expect(forgetful.map(({ id }) => id)).toEqual([]);
  });

  it('does not trust you with the novel while you hold a page of it', () => {
    const career = start(packs.corporateladder.rulebook.pack, { practice: true });
    answer(career, 'origin', 'temp');
    answer(career, 'lorna_pages', 'keep');
    send(career, { type: 'deal', event: 'wellness' });
    expect(showCard(career).text).toContain('treads on your hand');
    const possible = (id) => career.rulebook.findCard(id).requires.holds(career.values);
    for (let day = 0; day < 12; day++) {
      answer(career, 'sorting', 'round');
    }
    expect([possible('lorna_draft'), possible('lorna_gap')]).toEqual([false, true]);
  });

  it.each(REPUTATIONS)(
    'takes %s to the board from every origin, if promises are weighed',
    (path) => {
      const climb = (worth) =>
        ['temp', 'nephew', 'mistake', 'founder', 'plant'].flatMap((origin) =>
          ['a', 'b'].map((seed) =>
            climbGreedily(packs.corporateladder.rulebook, origin + seed, worth, { origin }),
          ),
        );
      const total = (turns) => turns.reduce((sum, turn) => sum + Math.min(turn, 250), 0);
      const careful = climb({ [path]: 1, word: 0.6 });
      expect(careful.every(Number.isFinite)).toBe(true);
      expect(total(climb({ [path]: 1 }))).toBeGreaterThan(1.15 * total(careful));
    },
  );

  it('continues a save of the release with its stats, people and diary', () => {
    const bytes = readFileSync(join(root, 'tests/frozen/ladder/v1-late.json.gz'));
    const { data } = JSON.parse(String(gunzipSync(bytes)));
    const career = upgradeCareer(readSave(simulation, bytes), packs.corporateladder.rulebook);
    expect(career.packChanges).toEqual([]);
    expect(readStats(career)).toMatchObject(data.stats);
    expect(career.diary.map((entry) => showEntry(career, entry).choice)).toEqual(
      data.diary.map(({ choice }) => choice),
    );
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
      answer(career, `hearing_${stage}`, 'down');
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
  ['corporateladder', 'yusuf_leave', 'grant', ['reply_all', 'phishing', 'ai_initiative']],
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
