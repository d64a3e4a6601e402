import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { findPlace, PROPERTIES } from '../../content/town/town';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { simulation } from '../../sim/simulation';
import { canAct, findPrompt } from './prompts';

function promptAt(where, { sandbox = false, prepare = (_state) => {} } = {}) {
  const state = simulation.create({ seed: '1', sandbox });
  const { x, z } = typeof where === 'string' ? findPlace(where) : where;
  Object.assign(state.player, { x, z });
  prepare(state);
  return findPrompt(state);
}

describe('the prompt', () => {
  it('offers the nearest station, and nothing through its wall', () => {
    expect(promptAt('garage-slot-2').action).toBe('Use the packer');
    expect(promptAt({ x: -7, z: -26.2 })).toBeNull();
  });

  it('offers whichever station the player faces, from the gap between two', () => {
    const [mixer, packer] = PROPERTIES[0].slots.map(({ object }) => object);
    const gap = { x: (mixer.x + packer.x) / 2, z: mixer.z };
    const facing = (heading) =>
      promptAt(gap, { prepare: ({ player }) => (player.heading = heading) });
    expect(facing(-Math.PI / 2).action).toBe('Use the mixer');
    expect(facing(Math.PI / 2).action).toBe('Use the packer');
  });

  it('offers what the marker rings to whoever stands in the ring, though they face its neighbour', () => {
    const state = simulation.create({ seed: '1' });
    const [mixer, packer] = state.stations.map(({ slotId }) => findPlace(slotId));
    Object.assign(state.player, { x: (mixer.x + packer.x) / 2, z: mixer.z, heading: Math.PI / 2 });
    expect(findPrompt(state, null).action).toBe('Use the packer');
    expect(findPrompt(state, mixer).action).toBe('Use the mixer');
    Object.assign(state.player, { x: packer.x });
    expect(findPrompt(state, mixer).action).toBe('Use the packer');
  });

  it('plays the farewell before the launch, so that a reload in it loses nothing', () => {
    const scene = createScene({ rank: 9 });
    scene.wait(1);
    scene.state.moonWon = true;
    scene.stand(FETE_SPOT);
    const prompt = findPrompt(scene.state);
    expect(prompt.command).toBeUndefined();
    expect(prompt.panel).toMatchObject({ kind: 'cutscene', scene: { deed: { type: 'launch' } } });
  });

  it('says why a gate, a shop or a bed is no use yet', () => {
    const shut = promptAt('boutique', { sandbox: true });
    for (const prompt of [promptAt({ x: -27, z: 0 }), promptAt('garage-bed'), shut]) {
      expect(canAct(prompt)).toBe(false);
      expect(prompt.detail).toMatch(/rank|until/);
    }
  });

  it('offers a doorbell only when no customer is at hand', () => {
    const prepare = (state) => Object.assign(state.customers[0].walker, { x: 14, z: -13.5 });
    expect(promptAt('suburb-home-2').action).toBe('Ring the bell');
    expect(promptAt('suburb-home-2', { prepare }).action).toBe('Talk to Doris Plinth');
  });

  it('offers a hiding place in a chase, though a customer stands nearer', () => {
    const { x, z } = findPlace('suburb-hide-1');
    const spot = { x, z: z + 2 };
    const beside = (wanted) => (state) => {
      Object.assign(state.customers[0].walker, spot);
      state.police.wanted = wanted;
    };
    expect(promptAt(spot, { prepare: beside(0) }).action).toBe('Talk to Doris Plinth');
    expect(promptAt(spot, { prepare: beside(1) }).action).toBe('Hide');
  });

  it('offers whoever would buy, out of a knot of people', () => {
    const prepare = ({ customers: [doris, kevin], batches }) => {
      batches.push({
        id: 1,
        form: 'bag',
        baseId: 'mumblemoss',
        effects: [],
        steps: [],
        quality: 40,
        amount: 5,
      });
      Object.assign(doris.walker, { x: 0.8, z: -11 });
      Object.assign(kevin.walker, { x: 1.6, z: -11 });
      doris.fullness = 1;
    };
    expect(promptAt({ x: 0, z: -11 }, { prepare }).action).toBe('Sell to Kevin Sprocket');
  });

  it('tends a sulking plant in one press', () => {
    const prepare = (state) => {
      const plot = state.stations.find(({ slotId }) => slotId === 'garage-slot-3');
      plot.load = { baseId: 'mumblemoss', tubs: 3, quality: 70, progress: 0.4, need: 'song' };
    };
    expect(promptAt('garage-slot-3', { sandbox: true, prepare })).toMatchObject({
      action: 'Sing to it',
      command: { type: 'tend', slotId: 'garage-slot-3' },
    });
  });
});
