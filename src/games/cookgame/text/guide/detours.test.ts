import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { GOALS } from '../../content/career/goals';
import { ADDITIVES } from '../../content/products/additives';
import { addSupply } from '../../sim/stock/supplies';
import { currentGoal } from './goals';

/** A scene in which one goal is left. */
function facing(goalId, options = {}) {
  const scene = createScene({ rank: GOALS.get(goalId).rank, ...options });
  scene.state.goalsDone = scene.state.goalsDone.filter((id) => id !== goalId);
  const lead = () => {
    const { target, hint } = currentGoal(scene.state);
    return [target?.name, hint];
  };
  return { ...scene, lead };
}

describe('the goal’s marker', () => {
  it('leads to a referred friend only with a sample that they would take', () => {
    const scene = facing('first-sample');
    scene.customer('postie').standing = 'referred';
    scene.give('bag', 5);
    const [target, hint] = scene.lead();
    expect(target).not.toBe('Second-Class Pat');
    expect(hint).toMatch(/Pat would try something Squeaky. Mix in Rubber Duck Essence last/);
    scene.give('bag', 5, [ADDITIVES.all.find(({ baseEffect }) => baseEffect === 'squeaky').id]);
    expect(scene.lead()).toEqual(['Second-Class Pat', null]);
  });

  it('leads through the making of a sample, whatever is left in the bag', () => {
    const scene = facing('first-sample', { cash: 100 });
    const squeaky = ADDITIVES.all.find(({ baseEffect }) => baseEffect === 'squeaky').id;
    scene.customer('postie').standing = 'referred';
    scene.give('bag', 1, ['spare-boing']);
    expect(scene.lead()[0]).toBe('The Corner Case');
    scene.state.cash = 0;
    expect(scene.lead()[0]).toBe('Kevin Sprocket');
    scene.give('tub', 1);
    addSupply(scene.state, squeaky, 1);
    expect(scene.lead()[0]).toBe('Mixer');
    scene.give('tub', 1, [squeaky]);
    expect(scene.lead()).toEqual(['Packer', 'Second-Class Pat would try that tub. Pack it.']);
    expect(currentGoal(scene.state).additiveId).toBeUndefined();
  });

  it('says why it leads away from the mixer, or from the buyers', () => {
    const mixing = facing('value-16');
    expect(mixing.lead()).toEqual(['The Corner Case', 'Buy a tub first.']);
    mixing.give('bag', 5, ['spare-boing']);
    expect(mixing.lead()).toEqual(['Kevin Sprocket', expect.stringMatching(/^Sell what is in/)]);
    const selling = facing('first-sale');
    selling.give('stash', 5);
    expect(selling.lead()).toEqual(['Stash', expect.stringMatching(/in the stash/)]);
  });

  it('names the regular who has a friend to bring, and their favour as the quick way', () => {
    const scene = facing('regulars-6');
    scene.customer('kevin').loyalty = 8;
    scene.give('bag', 5, ['canned-laughter']);
    expect(scene.lead()[1]).toMatch(/^Kevin Sprocket will bring a friend at 20 .* has 8.*favour/);
    scene.customer('kevin').favoursDone = 1;
    expect(scene.lead()).toEqual(['Kevin Sprocket', expect.stringMatching(/what they love/)]);
  });

  it('offers a favour, and not another round of selling, when no goal is left', () => {
    const { state } = createScene({ rank: 1 });
    expect(currentGoal(state).hint).toMatch(/^Doris Plinth needs a favour/);
  });

  it('leads to the shop for what a lesson lacks, and to the packer with no money for it', () => {
    const scene = facing('first-rule');
    scene.give('tub', 1);
    expect(scene.lead()).toEqual(['The Corner Case', 'Buy Bubble Pips and Spare Boing first.']);
    scene.state.cash = 0;
    expect(scene.lead()).toEqual(['Packer', 'You are $8 short. Sell some more first.']);
  });

  it('leads to a buyer while the player can’t afford the goal', () => {
    const scene = facing('build-plot', { cash: 10 });
    scene.give('bag', 5, ['spare-boing']);
    expect(scene.lead()).toEqual(['Kevin Sprocket', 'You are $90 short. Sell some more first.']);
  });

  it('leads to a buyer while the player can’t afford a seed', () => {
    const scene = facing('first-plant', { cash: 1 });
    scene.give('bag', 5, ['spare-boing']);
    expect(scene.lead()[0]).toBe('Kevin Sprocket');
  });

  it('says why when it has nowhere to lead', () => {
    const scene = facing('earn-400');
    scene.give('bag', 5);
    scene.state.customers.forEach((customer) => (customer.fullness = 1));
    expect(scene.lead()).toEqual([undefined, expect.stringMatching(/^Nobody wants/)]);
    scene.state.heat = 90;
    expect(scene.lead()[1]).toMatch(/too hot/);
  });

  it('has a way to show for every goal, to the rich and the penniless', () => {
    for (const { id } of GOALS.all) {
      for (const cash of [0, 1e7]) {
        const { target, tab, hint } = currentGoal(facing(id, { cash }).state);
        expect(target ?? tab ?? hint, id).not.toBeNull();
      }
    }
  });
});
