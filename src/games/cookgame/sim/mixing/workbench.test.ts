import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { RULES } from '../../content/products/rules';
import { GNOMES } from '../../content/town/gnomes';
import { mixesOnSale } from '../new-town/tables';

const STEPS = ['bubble-pips', 'spare-boing'];

function atMixer() {
  const scene = createScene();
  scene.state.supplies = { 'bubble-pips': 3, 'spare-boing': 3, 'heirloom-fluff': 1 };
  scene.stand('garage-slot-1');
  return { scene, batchId: scene.give('tub', 4).id };
}

describe('the mixer', () => {
  it('is the only way to the goal of transforming an effect, though a gnome teaches a rule too', () => {
    const { scene, batchId } = atMixer();
    scene.state.goalsDone = scene.state.goalsDone.filter((id) => id !== 'first-rule');
    scene.stand(GNOMES.get('nora'));
    scene.do({ type: 'rescueGnome', gnomeId: 'nora' });
    scene.wait(2);
    expect(scene.state.goalsDone).not.toContain('first-rule');
    scene.stand('garage-slot-1');
    scene.do({ type: 'mix', batchId, additiveIds: STEPS, tubs: 1 });
    scene.wait(2);
    expect(scene.state.goalsDone).toContain('first-rule');
  });

  it('uses one of each additive a tub, and writes down the recipe and the rule', () => {
    const { scene, batchId } = atMixer();
    scene.do({ type: 'mix', batchId, additiveIds: STEPS, tubs: 2 });
    const effects = ['floaty', 'bouncy'];
    expect(scene.state.batches).toMatchObject([
      { amount: 2, effects: [] },
      { amount: 2, effects },
    ]);
    expect(scene.state.supplies).toEqual({
      'bubble-pips': 1,
      'spare-boing': 1,
      'heirloom-fluff': 1,
    });
    expect(scene.state.recipes).toMatchObject([{ steps: STEPS, effects }]);
    expect(scene.state.knownRules).toEqual(['spare-boing:bubbly']);
  });

  it('mixes a product again, keeping every step', () => {
    const { scene, batchId } = atMixer();
    scene.do({ type: 'mix', batchId, additiveIds: [STEPS[0]], tubs: 1 });
    scene.do({
      type: 'mix',
      batchId: scene.heard('mixed')[0].batchId,
      additiveIds: [STEPS[1]],
      tubs: 1,
    });
    expect(scene.state.recipes.map(({ steps }) => steps)).toEqual([[STEPS[0]], STEPS]);
  });

  it('repeats a known recipe in one action', () => {
    const { scene, batchId } = atMixer();
    scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: STEPS });
    scene.do({ type: 'mixRecipe', recipeId: scene.state.recipes[0].id, batchId, tubs: 3 });
    expect(scene.state.batches[1]).toMatchObject({ amount: 3, effects: ['floaty', 'bouncy'] });
    expect(scene.state.recipes).toHaveLength(1);
  });

  it('keeps the cheaper way to an effect set', () => {
    const { scene } = atMixer();
    for (const additiveIds of [[STEPS[0], STEPS[0]], [STEPS[0]], [STEPS[0], STEPS[0]]]) {
      scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds });
    }
    expect(scene.state.recipes).toMatchObject([{ steps: [STEPS[0]] }]);
  });

  it('says what is missing', () => {
    const { scene, batchId } = atMixer();
    const mix = (additiveIds, tubs) => scene.refusal({ type: 'mix', batchId, additiveIds, tubs });
    expect(mix([STEPS[0], STEPS[0]], 2)).toBe('You need 1 more Bubble Pips.');
    expect(mix(STEPS, 5)).toBe('You have only 4 tubs of that.');
    expect(mix(['moon-crumbs'], 1)).toMatch(/Moon Crumbs yet/);
    expect(mix(STEPS, 0)).toMatch(/tubs is not valid/);
    scene.stand('fountain');
    expect(mix(STEPS, 1)).toBe('Go to a mixer first.');
  });
});

describe('the journal', () => {
  it('tidies a name, and refuses an empty or endless one', () => {
    const scene = createScene();
    scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: STEPS });
    const recipeId = scene.state.recipes[0].id;
    scene.do({ type: 'nameRecipe', recipeId, name: '  Nan’s \n Own ' });
    expect(scene.state.recipes[0].name).toBe('Nan’s Own');
    expect(scene.refusal({ type: 'nameRecipe', recipeId, name: ' ' })).toMatch(/from 1 to 32/);
    expect(scene.refusal({ type: 'nameRecipe', recipeId, name: 'x'.repeat(33) })).toMatch(
      /from 1 to 32/,
    );
  });

  it('sells half a rule as a rumour, and leaves the rest to the mixer', () => {
    const scene = createScene();
    while (!scene.game.send({ type: 'buyRumour' })) {}
    expect([new Set(scene.state.leads).size, scene.state.knownRules]).toEqual([3, []]);
    expect(scene.refusal({ type: 'buyRumour' })).toMatch(/Follow up/);
    const [lead] = scene.state.leads;
    const { additive, from } = RULES.get(lead);
    const { additives } = mixesOnSale(RULES.all, 0).find(({ effects }) => effects.includes(from));
    scene.state.supplies = { [additive]: 1 };
    scene.stand('garage-slot-1');
    scene.do({
      type: 'mix',
      batchId: scene.give('tub', 1, additives).id,
      additiveIds: [additive],
      tubs: 1,
    });
    expect(scene.state.knownRules).toContain(lead);
    expect(scene.state.leads).not.toContain(lead);
  });
});
