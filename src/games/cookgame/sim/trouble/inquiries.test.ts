import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { PLACES } from '../../content/town/town';
import { SUSPECTS } from '../../content/trouble/suspects';
import { INQUIRIES } from '../../content/tuning';
import { unitsIn } from '../stock/batches';
import { distance, placeOf } from '../town/places';

function underInquiry() {
  const scene = createScene({ rank: 5, hour: 8 });
  const bag = scene.give('bag', 30, ['canned-laughter']);
  scene.state.police.officers = [];
  scene.state.markets[0].staleness.giggly = 0.5;
  scene.state.secondsToNextInquiry = 1;
  scene.wait(1);
  return { scene, bag };
}

describe('an inquiry', () => {
  it('can suspect any haunt, and none but a haunt', () => {
    const haunts = PLACES.filter(({ kind }) => kind === 'haunt').map(({ id }) => id);
    expect(SUSPECTS.all.map(({ id }) => id).sort()).toEqual(haunts.sort());
  });

  it('asks about what has been sold, with a suspect in each district, and brings heat if ignored', () => {
    const { scene } = underInquiry();
    const { effectId, suspectIds } = scene.state.inquiry;
    expect(effectId).toBe('giggly');
    expect(new Set(suspectIds.map((id) => placeOf(id).district)).size).toBe(3);
    scene.state.inquiry.secondsLeft = 1;
    scene.wait(1);
    expect(scene.state).toMatchObject({ inquiry: null, heat: INQUIRIES.heatIfUnsolved });
  });

  it('takes a suspect at hand, and evidence with the effect', () => {
    const { scene, bag } = underInquiry();
    scene.state.inquiry.suspectIds = ['bus-stop'];
    const frame = { type: 'frame', placeId: 'bus-stop' };
    expect(scene.refusal({ ...frame, placeId: 'swings' })).toMatch(/does not suspect/);
    expect(scene.refusal(frame)).toMatch(/Go to The Bus Stop/);
    scene.stand('bus-stop');
    scene.do({ type: 'discard', batchId: bag.id });
    scene.give('bag', 5, ['spare-boing']);
    expect(scene.refusal(frame)).toMatch(/something Giggly/);
  });

  it('ends in deals without heat and a hunger strike, until the prisoner is let go', () => {
    const { scene, bag } = underInquiry();
    const sellTo = (customerId) => {
      scene.stand(customerId);
      return { type: 'sell', customerId, batchId: bag.id };
    };
    scene.state.inquiry.suspectIds = ['tea-room'];
    scene.customer('doris').loyalty = 15;
    scene.stand('tea-room');
    scene.do({ type: 'frame', placeId: 'tea-room' });
    expect([unitsIn(scene.state, 'bag'), scene.customer('doris').loyalty]).toEqual([29, 5]);
    scene.do(sellTo('kevin'));
    expect(scene.state.heat).toBe(0);
    scene.wait(20);
    expect(distance(scene.customer('doris').walker, placeOf('tea-room'))).toBeLessThan(1);
    expect(scene.refusal(sellTo('doris'))).toMatch(/hunger strike/);
    scene.state.prisoner.secondsLeft = 1;
    scene.wait(1);
    scene.do(sellTo('doris'));
    expect(scene.state.heat).toBeGreaterThan(0);
  });

  it('suspects everything else in a district before anything twice', () => {
    const { scene } = underInquiry();
    const framed = Array.from({ length: 6 }, () => {
      const [placeId] = scene.state.inquiry.suspectIds;
      scene.stand(placeId);
      scene.do({ type: 'frame', placeId });
      Object.assign(scene.state, { prisoner: null, secondsToNextInquiry: 1 });
      scene.wait(1);
      return placeId;
    });
    expect(new Set(framed).size).toBe(6);
  });
});
