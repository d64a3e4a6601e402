import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { RAIDS } from '../../content/tuning';
import { messageText } from '../../text/messages';
import { offerFor } from '../people/offers';
import { unitsIn } from '../stock/batches';
import { contestTurf } from './turf';

function quiet(options) {
  const scene = createScene(options);
  scene.state.secondsToNextDilemma = 1e6;
  scene.stand('garage-stash');
  return scene;
}

describe('a raid', () => {
  function warned() {
    const scene = quiet({ rank: 5, cash: 10000 });
    scene.give('stash', 100);
    scene.state.heat = 100;
    scene.state.police.caseFile = 99;
    scene.wait(2);
    expect(scene.heard('raidWarned')).toHaveLength(1);
    return scene;
  }

  it('comes only after its warning has run, and takes goods and a fine', () => {
    const scene = warned();
    scene.wait(RAIDS.warningSeconds - 1);
    expect(scene.heard('raided')).toEqual([]);
    scene.wait(1);
    expect(scene.heard('raided')).toMatchObject([{ units: 80, fine: 1200 }]);
  });

  it('is not called off by waiting, even from the least heat that brings one', () => {
    const scene = warned();
    scene.state.heat = RAIDS.caseOpensAtHeat;
    scene.wait(RAIDS.warningSeconds);
    expect(scene.heard('raided')).toHaveLength(1);
  });

  it('says what it will take, and is not called off by a bust', () => {
    const scene = warned();
    expect(
      messageText(scene.state.messages.find(({ body }) => body.code === 'raidWarned')).text,
    ).toMatch(/80% of the stash/);
    scene.stand('fountain');
    scene.give('bag', 5);
    Object.assign(scene.state.police, { wanted: 2 });
    Object.assign(scene.state.police.officers[0].walker, { x: 0, z: -4 });
    scene.state.police.officers[0].mode = 'chase';
    scene.wait(5);
    expect(scene.heard('busted')).toHaveLength(1);
    expect(scene.state.police.raid).not.toBeNull();
  });

  it('is called off when the heat is bought down', () => {
    const scene = warned();
    scene.do({ type: 'donate' }, { type: 'donate' }, { type: 'donate' });
    scene.wait(1);
    expect([scene.state.police.raid, unitsIn(scene.state, 'stash')]).toEqual([null, 100]);
  });
});

describe('rivals', () => {
  const rivalId = 'yacht-club';

  it('lower prices on their turf, except under a truce', () => {
    const scene = quiet({ rank: 6, cash: 10000 });
    scene.customer('captain').standing = 'regular';
    const batch = scene.give('bag', 10, [], { baseId: 'thunderfudge' });
    const before = offerFor(scene.state, 'captain', batch).unitPrice;
    scene.do({ type: 'makeTruce', rivalId });
    expect(offerFor(scene.state, 'captain', batch).unitPrice).toBeGreaterThan(before * 1.2);
  });

  it('lose turf to sales, and warn before they strike', () => {
    const scene = quiet({ rank: 6 });
    const [club] = scene.state.rivals;
    contestTurf(scene.state, 'wharf', 500);
    expect(club.turf.wharf).toBeLessThan(70);
    scene.wait(1);
    expect([
      messageText(scene.state.messages.findLast(({ body }) => body.code === 'rival')).text,
      scene.heard('reprisal'),
    ]).toEqual([expect.stringMatching(/no biscuits/), []]);
    contestTurf(scene.state, 'wharf', 500);
    scene.wait(1);
    expect(scene.heard('reprisal')).toEqual([{ type: 'reprisal', rivalId, reprisal: 'gossip' }]);
  });

  it('can be pranked now and then, and are no rivals once bought out', () => {
    const scene = quiet({ rank: 8, cash: 200000 });
    scene.state.rivals[0].timesBeaten = 2;
    scene.do({ type: 'prank', rivalId });
    expect(scene.refusal({ type: 'prank', rivalId })).toMatch(/on their guard/);
    scene.do({ type: 'buyOut', rivalId });
    expect(scene.refusal({ type: 'makeTruce', rivalId })).toMatch(/no rival/);
  });
});

describe('incidents', () => {
  it('leave a valid game after every choice, lucky or not, rich or penniless', () => {
    const scene = quiet({ rank: 8 });
    for (const { id, choices } of DILEMMAS.all) {
      for (const [choice, luck] of choices.flatMap((each) => [
        [each, 0],
        [each, 0.99],
      ])) {
        Object.assign(scene.state, {
          cash: choice.cost ? 1e5 : 0,
          dilemma: { id, luck, secondsLeft: 9 },
        });
        scene.do({ type: 'choose', choiceId: choice.id });
        expect(scene.heard('dilemmaSettled').at(-1).lucky).toBe(!choice.risk || luck > 0);
        expect(scene.state.cash).toBeGreaterThanOrEqual(0);
      }
    }
    expect(() => scene.game.reload()).not.toThrow();
  });

  it('settle themselves if ignored, and never repeat before the deck is through', () => {
    const scene = quiet({ rank: 4 });
    const cards = DILEMMAS.all.filter(({ rank }) => rank <= 4).length;
    for (let card = 0; card < cards; card++) {
      scene.state.secondsToNextDilemma = 1;
      scene.wait(1);
      scene.state.dilemma.secondsLeft = 1;
      scene.wait(1);
    }
    expect(new Set(scene.heard('dilemmaSettled').map(({ dilemmaId }) => dilemmaId)).size).toBe(
      cards,
    );
  });
});
