import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../content/examples';
import { FOLD_Y, LAND_IDS } from '../../content/lands';
import { shifted } from '../../content/sketch';
import { Workbench } from '../../harness/workbench';
import { boundsOf } from '../blueprints/blueprint';
import { areaOf } from '../map/grid';
import { surveyArea } from './area-survey';
import { BROUGHT_IN, planOrder, planProduction, soulsOf } from './production-plan';
import { WAYS } from './ways';

const WHOLE_MAP = { x: -1000, y: -1000, width: 3000, height: 3000 };

/** Items a minute that reach the stock, once reserves of soil, heat and mana have been spent. */
function measure(bench, item, minutes = 10) {
  bench.run(300);
  const before = bench.stock(item);
  bench.run(60 * minutes);
  return (bench.stock(item) - before) / minutes;
}

function expectWithin3Percent(measured, planned) {
  expect(planned).toBeGreaterThan(0);
  expect(Math.abs(measured / planned - 1)).toBeLessThan(0.03);
}

function exampleOf(land) {
  const { placements, deposits, site, product } = EXAMPLES[land];
  const line = shifted(placements, site);
  const patches = line
    .filter(({ type }) => type === 'extractor')
    .map((each, index) => ({ item: deposits[index], ...areaOf(each) }));
  const bench = new Workbench({ patches });
  bench.build(line);
  return { bench, line, product };
}

/** The rate at which a plan uses up `supply` of one of its figures. */
function rateOn(bench, item, supply, figureOf) {
  return supply / figureOf(planProduction(bench.state, item, 1).steps.at(-1));
}

function benchAt(land, rows, legend) {
  const bench = new Workbench();
  bench.draw(
    { x: 6 * Math.round(EXAMPLES[land].site.x / 6), y: 6 * Math.round(EXAMPLES[land].site.y / 6) },
    rows,
    legend,
  );
  return bench;
}

describe('a factory built to a plan delivers within 3% of it', () => {
  it.each(LAND_IDS)('in a whole line of the %s, and so says its survey', (land) => {
    const { bench, line, product } = exampleOf(land);
    const { steps } = planProduction(bench.state, product, 1);
    const countOf = ({ way }) =>
      [...bench.state.works].filter(
        ({ recipe, gives, inputs }) =>
          (recipe?.id === way.id && (inputs.length > 0 || land === 'ember')) ||
          gives?.id === way.id,
      ).length;
    const rates = steps
      .filter(({ machines }) => machines > 0)
      .map((step) => countOf(step) / Math.max(step.machines, step.plots));
    const measured = measure(bench, product);
    expectWithin3Percent(measured, Math.min(...rates));
    expectWithin3Percent(measured, surveyArea(bench.state, boundsOf(line)).makes[product]);
  });

  it('when mana is the limit', () => {
    const bench = benchAt(
      'kingdom',
      ['.S#', '.##', '.==========', '.K#..K#..K#', '.##..##..##', '.^v..^v..^v', '.sO#.sO#.sO#'],
      {
        s: ['source', { item: 'sand' }],
        K: ['kiln', { recipe: 'glass' }],
      },
    );
    expectWithin3Percent(
      measure(bench, 'glass'),
      rateOn(bench, 'glass', 4, (step) => step.manaPerSecond.sun),
    );
    expect(surveyArea(bench.state, WHOLE_MAP).limits).toMatchObject([
      { kind: 'mana', have: 240, want: 360 },
    ]);
  });

  const FOREST = {
    s: ['source', { item: 'seed' }],
    c: ['source', { item: 'compost' }],
    P: ['planter', { recipe: 'sprout' }],
    C: ['press', { recipe: 'compost' }],
    w: ['warden'],
  };

  it('when too little compost is made for the soil', () => {
    // Three planters share a plot, and the press on the next one must rest too.
    const bench = benchAt(
      'forest',
      [
        's>P#>O#',
        '..##.##',
        's>P#>O#',
        '.w##.##',
        's>P#>O#',
        '..##.##',
        '..^....',
        '..^....',
        's>C#w..',
      ],
      FOREST,
    );
    bench.state.research.factors.clear();
    const { makes, limits } = surveyArea(bench.state, WHOLE_MAP);
    expectWithin3Percent(measure(bench, 'sprout'), makes.sprout);
    expect(limits).toContainEqual(expect.objectContaining({ kind: 'soil', subject: 'compost' }));
  });

  it('when compost is brought in, of which it says how much', () => {
    const bench = benchAt('forest', ['s>P#>O#', 'c>##.##'], FOREST);
    const { makes, needs, limits } = surveyArea(bench.state, WHOLE_MAP);
    expectWithin3Percent(measure(bench, 'sprout', 3), makes.sprout);
    expect(limits).toEqual([]);
    expect(needs.compost).toBeCloseTo(
      planProduction(bench.state, 'sprout', 30).steps.at(-1).compostPerMinute,
    );
  });

  it('when souls are the limit', () => {
    const bench = new Workbench({
      patches: [{ item: 'remains', x: 12, y: 100, width: 2, height: 2 }],
    });
    bench.state.research.factors.clear();
    bench.draw({ x: 12, y: 100 }, ['X#>>>>>>>>!>_', '', '', '......d>B#>O#', '', '......d>B#>O#'], {
      d: ['source', { item: 'dust' }],
      B: ['bone-mill', { recipe: 'reconstitution' }],
      _: ['sink'],
    });
    const { makes, limits } = surveyArea(bench.state, { x: 17, y: 103, width: 9, height: 4 });
    expect(limits).toMatchObject([{ kind: 'souls', have: 30, want: 60 }]);
    expectWithin3Percent(measure(bench, 'remains', 3), makes.remains);
  });

  it('in a hall of mirrors', () => {
    const bench = new Workbench();
    bench.state.contracts.factors.set('echoes', 3);
    const legend = {
      s: ['source', { item: 'silver' }],
      M: ['silverer', { recipe: 'mirror-plate' }],
    };
    bench.draw({ x: 240, y: FOLD_Y - 3 }, ['s>M#>O#', '..##.##', '', '', '..M#>O#'], legend);
    const { byProducts } = planProduction(bench.state, 'mirror-plate', 30);
    expectWithin3Percent(measure(bench, 'echo', 3), byProducts.echo);
    expect(surveyArea(bench.state, WHOLE_MAP).makes.echo).toBeCloseTo(90);
  });

  it('when heat is the limit', () => {
    const bench = benchAt('ember', ['s>K#>O#', '..##.##', '.."'], {
      s: ['source', { item: 'stone' }],
      K: ['kiln', { recipe: 'brick' }],
    });
    const { makes, limits } = surveyArea(bench.state, WHOLE_MAP);
    expectWithin3Percent(measure(bench, 'brick', 30), makes.brick);
    expect(limits).toMatchObject([{ kind: 'heat', have: 150, want: 240 }]);
    const [melting] = planProduction(bench.state, 'redsteel', 30).steps.filter(
      ({ heatPerSecond }) => heatPerSecond > 0,
    );
    expect(melting).toMatchObject({ machines: 1, heatPerSecond: 4, vents: 2 });
  });
});

describe('a plan', () => {
  const { state } = new Workbench();

  it('can be made for every good, and balances', () => {
    for (const item of new Set(WAYS.flatMap(({ outputs }) => Object.keys(outputs)))) {
      const { steps } = planProduction(state, item, 60);
      expect(steps.find((step) => step.item === item)?.perMinute, item).toBeGreaterThan(59.99);
    }
  });

  it('lets a seed loop feed itself first', () => {
    const { steps, broughtIn } = planProduction(state, 'heirloom-seed', 30, {
      'heirloom-seed': 'true-seed',
    });
    expect(broughtIn).toEqual({});
    expect(steps.at(-1).perMinute).toBeCloseTo(60);
  });

  it('leaves out what is brought in, and names what is left over', () => {
    const { steps, broughtIn, byProducts } = planProduction(state, 'mirror-plate', 30, {
      silver: BROUGHT_IN,
    });
    expect(steps).toMatchObject([
      { machines: 1, toBuild: 2, takes: { silver: 60 }, leaves: { echo: 30 } },
    ]);
    expect([broughtIn, byProducts]).toEqual([{ silver: 60 }, { echo: 30 }]);
  });

  it('for a standing order counts a good that goes on into another', () => {
    const rates = ({ steps }) =>
      Object.fromEntries(steps.map(({ item, perMinute }) => [item, Math.round(perMinute)]));
    const alone = rates(planProduction(state, 'engine', 60));
    expect(rates(planOrder(state, { engine: 60, gear: alone.gear }))).toEqual(alone);
    const more = rates(planOrder(state, { engine: 60, gear: 3 * alone.gear }));
    expect(more).toMatchObject({ engine: 60, gear: 3 * alone.gear });
  });

  it('makes what it is for, though that good is elsewhere brought in', () => {
    const { steps, broughtIn, byProducts } = planOrder(state, { gear: 60 }, { gear: BROUGHT_IN });
    expect([steps.at(-1).item, broughtIn, byProducts]).toEqual(['gear', {}, {}]);
  });

  it('sets the souls that it burns against those of its own bodies', () => {
    const { steps } = planProduction(state, 'bone-meal', 30);
    expect(soulsOf(state, steps)).toEqual({ burnt: 30, given: 60 });
  });

  it('counts the souls that a line burns', () => {
    const { bench, product } = exampleOf('barrows');
    const souls = () =>
      [...bench.state.laws.barrows.souls.values()].reduce((sum, each) => sum + each, 0);
    bench.run(120);
    bench.state.laws.barrows.souls.forEach((_, cell, all) => all.set(cell, 0));
    const [caught, made] = [bench.events.length, bench.stock(product)];
    bench.run(30);
    const burnt =
      bench.events.slice(caught).filter(({ type }) => type === 'caught').length - souls();
    expect(burnt).toBeCloseTo(
      planProduction(state, product, bench.stock(product) - made).steps.at(-1).soulsPerMinute,
      -0.5,
    );
  });
});

describe('a survey', () => {
  const legend = {
    s: ['source', { item: 'stone' }],
    p: ['splitter'],
    K: ['kiln', { recipe: 'brick' }],
    W: ['workshop', { recipe: 'tablet' }],
  };

  it('finds the one belt that starves a row of kilns', () => {
    const rows = ['>p>', '.v.', '.K#', '.##', '.v.', '.O#'].map(
      (row, y) => (y === 0 ? 's' : '.') + row.repeat(3),
    );
    rows[0] = rows[0].slice(0, -1);
    const bench = benchAt('kingdom', rows, legend);
    const { makes, needs, limits } = surveyArea(bench.state, WHOLE_MAP);
    expect(limits).toMatchObject([{ kind: 'belts-in', subject: 'stone', have: 120, want: 180 }]);
    expect(needs.stone).toBeCloseTo(120);
    expectWithin3Percent(measure(bench, 'brick', 3), makes.brick);
  });

  it('names the good of which too little is made', () => {
    const bench = benchAt(
      'kingdom',
      ['s>K#>p>W##>O#', '..##.v.###', '.....v.###', '.....W##>O#'],
      legend,
    );
    const { makes, limits } = surveyArea(bench.state, WHOLE_MAP);
    expect(makes.tablet).toBeCloseTo(30);
    expect(limits).toMatchObject([{ kind: 'item', subject: 'brick', have: 30, want: 60 }]);
  });
});
