import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { CUSTOMERS } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { REMARKS } from '../../content/products/remarks';
import { HEAT, LOYALTY, RIDDLES } from '../../content/tuning';
import { explain } from '../../text/rejections';
import { factorLabel, remarkText } from '../../text/selling';
import { customerIsOut } from './customers';
import { chooseRemark } from './lines';
import { offerFor } from './offers';
import { heatPenalty } from './pricing';

function withDoris(steps = ['canned-laughter'], options = {}) {
  const scene = createScene(options);
  const batch = scene.give('bag', 40, steps);
  scene.stand('doris');
  const offer = (customerId = 'doris') => offerFor(scene.state, customerId, scene.state.batches[0]);
  return { scene, offer, sell: { type: 'sell', customerId: 'doris', batchId: batch.id } };
}

it('has a customer say something new about a second helping', () => {
  const { scene, sell } = withDoris();
  scene.do(sell);
  scene.do(sell);
  expect(scene.heard('sold').map(({ remark }) => remarkText(scene.state, 'doris', remark))).toEqual(
    [CUSTOMERS.get('doris').lines.pleased, REMARKS.giggly],
  );
  expect(Object.keys(REMARKS)).toEqual(EFFECTS.all.map(({ id }) => id));
});

it('wears out a complaint that two neighbours would make in the same words', () => {
  const { state } = createScene();
  const haters = CUSTOMERS.all.filter(({ hates }) => hates === 'giggly');
  const said = haters.flatMap((hater) =>
    Array.from({ length: 9 }, () => chooseRemark(state, hater, ['giggly'])),
  );
  expect(haters.length).toBeGreaterThan(1);
  expect(said.filter(Boolean)).toHaveLength(RIDDLES.mostRepeats);
});

describe('an offer', () => {
  it('is value times preference times a small variance', () => {
    const property = fc.property(fc.string(), (seed) => {
      const { unitPrice, units, total, factors } = withDoris(
        ['grated-mirrorball', 'canned-laughter'],
        { seed },
      ).offer();
      const fair = 14 * 1.18 * 1.18;
      expect(Math.abs(unitPrice - fair)).toBeLessThanOrEqual(fair * 0.06 + 0.5);
      expect([units, total]).toEqual([5, 5 * unitPrice]);
      expect(factors.map((factor) => factorLabel(factor, null))).toContain('Loves Giggly');
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('is lower for what they hate', () => {
    expect(withDoris(['leftover-tuesday']).offer().unitPrice).toBeLessThan(
      withDoris([]).offer().unitPrice,
    );
  });

  it('can’t be rerolled by asking again, waiting, reloading or stirring the dice', () => {
    const { scene, offer } = withDoris();
    const first = offer();
    scene.do({ type: 'buyRumour' });
    scene.wait(20);
    scene.game.reload();
    expect(offer()).toEqual(first);
  });

  it('pays what it said, and adds heat that then decays', () => {
    const { scene, offer, sell } = withDoris();
    const { total, heat } = offer();
    scene.do(sell);
    expect(scene.state).toMatchObject({ cash: 1000 + total, heat, batches: [{ amount: 35 }] });
    scene.wait(1);
    expect(scene.state.heat).toBeCloseTo(heat * (1 - HEAT.fadeSharePerSecond) - HEAT.fadePerSecond);
    scene.wait(70);
    expect(scene.state.heat).toBe(0);
  });

  it('falls with heat past a threshold, and then is refused', () => {
    const { scene, offer, sell } = withDoris();
    const calm = offer().unitPrice;
    expect([heatPenalty(0), heatPenalty(HEAT.nervousAt), heatPenalty(100)]).toEqual([1, 1, 0.6]);
    scene.state.heat = 80;
    expect(offer().unitPrice).toBeLessThan(calm * 0.75);
    scene.state.heat = HEAT.refusesAt;
    expect(scene.refusal(sell)).toMatch(/too hot/);
  });

  it('falls as a customer fills up, until they refuse, and recovers with time', () => {
    const { scene, offer, sell } = withDoris();
    const first = offer().unitPrice;
    scene.do(sell);
    expect(offer().unitPrice).toBeLessThan(first);
    scene.do(sell);
    expect(scene.refusal(sell)).toMatch(/My hat is rattling/);
    scene.wait(400);
    expect(offer().unitPrice).toBeGreaterThanOrEqual(first * 0.85);
  });

  it('needs the buyer within reach', () => {
    const { scene, sell } = withDoris();
    scene.stand('swings');
    expect(scene.refusal(sell)).toBe('Go up to Doris Plinth first.');
  });
});

describe('customers', () => {
  it('introduce a friend once loyal, whom a pleasing sample makes a regular', () => {
    const { scene, sell } = withDoris(['canned-laughter'], { rank: 1 });
    const sample = (steps) => ({
      type: 'sample',
      customerId: 'marge',
      batchId: scene.give('bag', 2, steps).id,
    });
    scene.customer('doris').loyalty = LOYALTY.referralAt - 1;
    scene.do(sell);
    expect(scene.customer('marge').standing).toBe('referred');
    scene.stand('marge');
    expect(scene.refusal(sample(['duck-essence']))).toMatch(/can’t abide anything Squeaky/);
    expect(scene.refusal(sample([]))).toMatch(/wants Soggy/);
    scene.do(sample(['leftover-tuesday']));
    expect(scene.customer('marge').standing).toBe('regular');
  });

  it('hold to their standards', () => {
    const scene = createScene({ rank: 5 });
    scene.customer('critic').standing = 'regular';
    expect(
      explain(offerFor(scene.state, 'critic', scene.give('bag', 5)).refusal, scene.state),
    ).toMatch(/quality of 80/);
  });

  it('walk their routine, and go home at night', () => {
    const scene = createScene({ rank: 1, hour: 13 });
    scene.stand('garage-bed');
    const doris = scene.customer('doris');
    scene.wait(40);
    expect(doris.walker).toMatchObject({ goalId: 'tea-room', arrived: true });
    scene.wait(290);
    expect([
      customerIsOut(scene.state, doris),
      customerIsOut(scene.state, scene.customer('tamsin')),
    ]).toEqual([false, true]);
  });
});
