import { expect, it } from 'vitest';
import { DARKNESS } from '../content/jobs/toast/toaster';
import { DISHES } from '../content/menu/dishes';
import { toastOrders } from '../content/menu/orders';
import { potsOf } from '../sim/jobs/toast/knife';
import { leverPoint } from '../sim/jobs/toast/toaster';
import { routeOf, stopAt } from '../sim/shift/route';
import { guideOf } from '../text/guide';
import { wordVerdict } from '../text/judge/scorecard';
import { openKitchen, openMenu, perform, verdictOf, visit } from './cook/kitchen';
import { loadKnife, sweep, zigzag } from './jobs/toast/spreading';
import { spread, toast } from './jobs/toast/toast';
import { verbsOf } from './verbs';

const day = (id) => openMenu('a', { mode: 'day', id }, true);
const stepOf = ({ state: { shift } }) => ({ ...stopAt(shift, shift.place), ...guideOf(shift) });
const workOf = ({ state: { shift } }) => shift.tickets[0].works[shift.place.job];

/** Copies the ghost hand, and lingers at the end as a person does. */
function follow(kitchen) {
  const { stroke } = stepOf(kitchen).hint;
  perform(kitchen, function* (cook) {
    yield* cook.moveTo(stroke[0]);
    yield* cook.press();
    for (const point of stroke) {
      yield* cook.moveTo(point, 3);
    }
    yield* cook.wait(0.4);
    yield* cook.release();
  });
}

it.each([
  ['1', (work) => work.stage === 'toasting'],
  ['9', (work) => work.place === 'counter'],
  ['10', (work) => work.saw.depth > 0],
  ['11', (work) => work.juice > 0.1],
  ['12', (work) => work.grams > 0],
  ['13', (work) => work.cutting.cuts.length === 1],
  ['14', (work) => work.depth > 0.9],
])('the first stroke that day %s shows does its work', (id, worked) => {
  const kitchen = day(id);
  follow(kitchen);
  expect(worked(workOf(kitchen))).toBe(true);
});

it('fries mushrooms for a cook who only copies the strokes', () => {
  const kitchen = day('mushrooms');
  verbsOf(kitchen).pan(6);
  follow(kitchen);
  const step = () => stepOf(kitchen).hint.stroke;
  for (let stroke = 0; stroke < 12 && !stepOf(kitchen).done; stroke++) {
    perform(kitchen, (cook) => cook.until(step));
    follow(kitchen);
  }
  expect(workOf(kitchen).pan.foods).toMatchObject(Array(3).fill({ place: 'plate', down: 1 }));
});

it('covers a bruschetta for a cook who only copies the strokes', () => {
  const kitchen = day('14');
  const verbs = verbsOf(kitchen);
  verbs.roast();
  verbs.chop();
  verbs.chop();
  verbs.toast();
  kitchen.send({ type: 'go', ...routeOf(kitchen.state.shift, 0).at(-1) });
  for (let stroke = 0; stroke < 20 && stepOf(kitchen).hint.stroke; stroke++) {
    follow(kitchen);
  }
  expect(stepOf(kitchen).hint.text).toMatch('Heaped to the crusts');
});

it('gives a cook who had the help no bad mark for it, and says what it costs', () => {
  const kitchen = day('1');
  toast(kitchen);
  spread(kitchen);
  kitchen.send({ type: 'serve' });
  const [ticket] = kitchen.state.shift.tickets;
  expect(wordVerdict(ticket.verdict, ticket).rows.find(({ id }) => id === 'help')).toMatchObject({
    reading: 'on, so an A at best',
    tenths: null,
  });
});

it('does not call a half-buttered slice finished, even from another station', () => {
  const kitchen = day('2');
  toast(kitchen);
  kitchen.send({ type: 'go', ticket: 0, job: 1, station: 'drawer' });
  perform(kitchen, (cook) => cook.wait(1));
  kitchen.send({ type: 'act', action: 'butter-knife' });
  kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'bench' });
  perform(kitchen, (cook) => loadKnife(cook, workOf(kitchen)));
  follow(kitchen);
  kitchen.send({ type: 'go', ticket: 0, job: 1, station: 'drawer' });
  expect(routeOf(kitchen.state.shift, 0).at(-1)).toMatchObject({ done: true, rough: true });
});

it('sends a loaded knife to the toast, and not back to the pot', () => {
  const kitchen = day('1');
  toast(kitchen);
  kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'bench' });
  perform(kitchen, (cook) => loadKnife(cook, workOf(kitchen)));
  for (let pass = 0; pass < 6 && workOf(kitchen).knife.load > 0; pass++) {
    perform(kitchen, (cook) => cook.drag(zigzag(4, 'x')));
  }
  perform(kitchen, (cook) => loadKnife(cook, workOf(kitchen)));
  expect(stepOf(kitchen).hint).toEqual({
    text: expect.stringMatching('too thinly'),
    stroke: expect.any(Array),
  });
});

it.each(['butter-knife', 'dinner-knife', 'palette-knife', 'teaspoon'])(
  'lays jam thickly with the %s for a cook who only does as the hints say',
  (utensil) => {
    const order = {
      bread: 'multigrain',
      darkness: 'pale',
      spread: 'jam',
      amount: 'thick',
      utensil,
    };
    const kitchen = openKitchen('a', toastOrders(order), true);
    toast(kitchen);
    verbsOf(kitchen).rummage();
    visit(kitchen, 'toast', 'bench');
    for (let turn = 0; turn < 14 && stepOf(kitchen).rough; turn++) {
      const { anchor, stroke } = stepOf(kitchen).hint;
      perform(kitchen, (cook) =>
        anchor === 'pot' ? loadKnife(cook, workOf(kitchen)) : cook.drag(stroke ?? zigzag(4, 'x')),
      );
    }
    expect(stepOf(kitchen).hint.text).not.toMatch(/thinly|Back for more/);
  },
);

it('offers to bin a half only once it has been squeezed', () => {
  const kitchen = day('11');
  expect(stepOf(kitchen).actions).toEqual([]);
  for (let turn = 0; turn < 10 && stepOf(kitchen).actions.length === 0; turn++) {
    follow(kitchen);
  }
  expect(stepOf(kitchen).actions).toEqual(['discard']);
  kitchen.send({ type: 'act', action: 'discard' });
  expect(stepOf(kitchen).actions).toEqual([]);
});

it('does not urge the cook on while a notch is left to cut', () => {
  const kitchen = day('13');
  const cut = (from, to) => perform(kitchen, (cook) => cook.drag([from, to]));
  const [last, ...notches] = [-0.54, -0.18, 0.18, 0.54];
  [last, ...notches].forEach((x) => cut({ x, y: 1 }, { x, y: -1 }));
  notches.forEach((y) => cut({ x: -1, y }, { x: 1, y }));
  expect(stepOf(kitchen).rough).toBe(true);
  cut({ x: -1, y: last }, { x: 1, y: last });
  expect(stepOf(kitchen).rough).toBe(false);
});

it('has no praise for burnt toast, scorched tomatoes or the wrong jar', () => {
  const burnt = day('1');
  toast(burnt, 16, 9);
  expect(stepOf(burnt).hint.text).toMatch('Darker than was ordered');
  spread(burnt);
  expect(stepOf(burnt).hint.text).not.toMatch('Lovely');

  const scorched = day('14');
  verbsOf(scorched).roast({ until: 0.9 });
  expect(stepOf(scorched).hint.text).toMatch('Scorched');

  const muddled = day('4');
  toast(muddled);
  verbsOf(muddled).rummage();
  muddled.send({ type: 'go', ticket: 0, job: 0, station: 'bench' });
  const [peanut] = potsOf(workOf(muddled));
  perform(muddled, function* (cook) {
    yield* cook.drag([peanut, { x: peanut.x + 0.2, y: peanut.y }], 0.3);
    yield* sweep(cook, 0.5, zigzag(4, 'x'));
  });
  spread(muddled);
  expect(stepOf(muddled).hint.text).toMatch('not all strawberry jam');
});

it('gives no tick for seasoning that was never done', () => {
  const kitchen = day('mushrooms');
  const verbs = verbsOf(kitchen);
  verbs.pan(6);
  verbs.foodIn();
  verbs.plate();
  expect(routeOf(kitchen.state.shift, 0)[0]).toMatchObject({
    station: 'season',
    done: true,
    rough: true,
  });
});

it('points to the way to start again only when it says to', () => {
  const kitchen = day('1');
  toast(kitchen);
  expect(stepOf(kitchen).hint.anchor).toBeUndefined();
  toast(kitchen, 8);
  expect(stepOf(kitchen).hint).toMatchObject({
    text: expect.stringMatching('start again'),
    anchor: 'retry',
  });
});

it('spills no juice for a cook who keeps the press in the gold and never stops turning', () => {
  const kitchen = day('11');
  const work = workOf(kitchen);
  const circle = stepOf(kitchen).hint.stroke;
  const halvesBegun = new Set();
  perform(kitchen, function* (cook) {
    yield* cook.moveTo(circle[0]);
    yield* cook.press();
    for (let tick = 0; !stepOf(kitchen).done && tick < 1000; tick++) {
      // The gold is read once a second, so a fresh half always takes this cook by surprise.
      if (tick % 30 === 0) {
        const { from, to } = stepOf(kitchen).slider.zones;
        cook.tilt((from + to) / 2);
      }
      halvesBegun.add(work.halvesDone);
      yield* cook.put(circle[tick % circle.length]);
    }
  });
  expect(halvesBegun.size).toBe(2);
  expect(work).toMatchObject({ halvesDone: 2, spilled: 0, pipsInGlass: 0 });
});

it('calls two whole knifefuls regular, as the briefing does', () => {
  const kitchen = day('1');
  toast(kitchen);
  kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'bench' });
  perform(kitchen, function* (cook) {
    for (const along of ['x', 'y'] as const) {
      yield* loadKnife(cook, workOf(kitchen));
      yield* sweep(cook, 0.36, zigzag(8, along));
    }
  });
  expect(stepOf(kitchen).hint.text).toMatch('Lovely');
});

it('says when cold butter is past spreading, and a moment in the toaster does not undo that', () => {
  const kitchen = day('5');
  const toBench = () => kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'bench' });
  toast(kitchen);
  verbsOf(kitchen).rummage();
  toBench();
  perform(kitchen, (cook) => cook.wait(15));
  expect(stepOf(kitchen).hint.text).not.toMatch('Too cold');
  perform(kitchen, (cook) => cook.wait(5));
  expect(stepOf(kitchen).hint).toMatchObject({
    text: expect.stringMatching('Too cold'),
    anchor: 'retry',
  });
  perform(kitchen, (cook) => cook.wait(20));
  toast(kitchen, 1.5);
  toBench();
  expect(stepOf(kitchen).hint.text).toMatch('Too cold');
});

it('has the knife raised for cold butter before the gold has shrunk past it', () => {
  const kitchen = day('5');
  toast(kitchen);
  verbsOf(kitchen).rummage();
  visit(kitchen, 'toast', 'bench');
  perform(kitchen, function* (cook) {
    cook.tilt(stepOf(kitchen).slider.zones.from + 0.02);
    yield* cook.wait(0.1);
  });
  expect(stepOf(kitchen).hint.text).toMatch('almost to the red line');
});

it('lets a cook serve cold butter as its hint says, and names the cause', () => {
  const kitchen = day('5');
  toast(kitchen);
  verbsOf(kitchen).rummage();
  visit(kitchen, 'toast', 'bench');
  perform(kitchen, (cook) => cook.wait(25));
  expect(stepOf(kitchen).hint.text).toMatch('serve it torn');
  perform(kitchen, (cook) => loadKnife(cook, workOf(kitchen)));
  perform(kitchen, (cook) => cook.drag(zigzag(4, 'x')));
  expect(verdictOf(kitchen).advice).toMatch('knife out before the pop');
});

it('does not tell a cook to start a whole service again for one burnt slice', () => {
  const kitchen = day('service-1');
  toast(kitchen, 45, 9);
  expect(stepOf(kitchen).hint).toEqual({ text: 'Darker than was ordered. Make the best of it.' });
});

it('keeps the help on for another go, until it has earned an A', () => {
  const kitchen = day('1');
  const again = (seconds) => {
    toast(kitchen, seconds);
    spread(kitchen);
    kitchen.send({ type: 'serve' });
    kitchen.send({ type: 'retry' });
    return kitchen.state.shift.help;
  };
  expect(again(13)).toBe(true);
  kitchen.send({ type: 'retry' });
  expect(kitchen.state.shift.help).toBe(true);
  expect(again(undefined)).toBe(false);
});

it('costs nothing if the help is switched off before the cooking begins', () => {
  const kitchen = day('1');
  const [ticket] = kitchen.state.shift.tickets;
  perform(kitchen, (cook) => cook.wait(5));
  expect(ticket.helped).toBe(false);
  kitchen.send({ type: 'help', on: false });
  perform(kitchen, (cook) => cook.drag([leverPoint(0), leverPoint(1)]));
  expect(ticket.helped).toBe(false);
  kitchen.send({ type: 'help', on: true });
  perform(kitchen, (cook) => cook.wait(0.1));
  expect(ticket.helped).toBe(true);
});

it('calls the cook back to a slice on another ticket before it burns', () => {
  const kitchen = day('8');
  const [first] = kitchen.state.shift.tickets[0].works;
  follow(kitchen);
  kitchen.send({ type: 'go', ticket: 1, job: 0, station: 'toaster' });
  perform(kitchen, (cook) => cook.until(() => stepOf(kitchen).hint.anchor === 'ticket'));
  expect(first.toaster.aroma).toBeGreaterThan(0.5);
  expect(first.toaster.aroma).toBeLessThan(DARKNESS.dark.band.low);
});

it('rings the knife only once the butter is lost', () => {
  const kitchen = day('5');
  toast(kitchen);
  visit(kitchen, 'drawer', 'drawer');
  perform(kitchen, (cook) => cook.wait(22));
  expect(stepOf(kitchen).hint.anchor).toBeUndefined();
  perform(kitchen, (cook) => cook.wait(4));
  expect(stepOf(kitchen).hint.anchor).toBe('wanted');
});

it('tells a slice that was burnt and scraped what the judge will, and he gives it no A', () => {
  const kitchen = openKitchen('a', DISHES['first-toast'], true);
  toast(kitchen, 17);
  visit(kitchen, 'toast', 'bench');
  for (const along of ['x', 'y', 'x'] as const) {
    perform(kitchen, (cook) => sweep(cook, 0.8, zigzag(7, along, 0.6), 3));
  }
  spread(kitchen);
  const { text } = stepOf(kitchen).hint;
  const { grade, worst, rows } = verdictOf(kitchen);
  expect(rows.find(({ id }) => id === 'char').score).toBe(1);
  expect(text).toMatch(worst.toLowerCase());
  expect(grade).toMatch(/[BC]/);
});

it('asks for more, and not for the crusts, once thin brie covers the slice', () => {
  const kitchen = day('9');
  follow(kitchen);
  perform(kitchen, (cook) => cook.wait(30));
  toast(kitchen);
  verbsOf(kitchen).rummage();
  const bench = routeOf(kitchen.state.shift, 0).at(-1);
  kitchen.send({ type: 'go', ticket: 0, job: bench.job, station: 'bench' });
  perform(kitchen, function* (cook) {
    yield* loadKnife(cook, workOf(kitchen));
    yield* sweep(cook, 0.58, zigzag(8, 'x'));
    yield* loadKnife(cook, workOf(kitchen));
    yield* sweep(cook, 0.58, zigzag(8, 'y'));
    yield* loadKnife(cook, workOf(kitchen));
  });
  expect(stepOf(kitchen).hint.text).toMatch('Covered, but too thinly');
});

it('gives no meter and calls no moment with the help off, and gives both on request', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '15' });
  const verbs = verbsOf(kitchen);
  follow(kitchen);
  verbs.pan(7);
  verbs.butterIn('foaming');
  verbs.foodIn();
  const before = stepOf(kitchen).hint;
  perform(kitchen, (cook) => cook.wait(22));
  expect(stepOf(kitchen)).toMatchObject({ hint: before, gauges: [] });
  kitchen.send({ type: 'help', on: true });
  expect(stepOf(kitchen).hint.text).toMatch(/To flip it|Burnt/);
  expect(
    stepOf(kitchen)
      .gauges.map(({ label }) => label)
      .join(),
  ).toMatch(/Probe.*Basted 0 of 3/);
});

it('keeps the knife’s gauge with the help off', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '1' });
  toast(kitchen);
  visit(kitchen, 'toast', 'bench');
  expect(stepOf(kitchen)).toMatchObject({ gauges: [], slider: { zones: { to: 0.62 } } });
});

it('calls a spoon a spoon', () => {
  const kitchen = day('4');
  toast(kitchen);
  verbsOf(kitchen).rummage();
  visit(kitchen, 'toast', 'bench');
  perform(kitchen, function* (cook) {
    cook.tilt(0.9);
    yield* cook.wait(0.1);
  });
  expect(stepOf(kitchen)).toMatchObject({
    slider: { label: 'Spoon angle' },
    hint: { text: expect.stringMatching('the spoon scrapes') },
  });
});

it('does not say to wait for toast that is burning, even with the help off', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '1' });
  perform(kitchen, (cook) => cook.drag([leverPoint(0), leverPoint(1)]));
  expect(stepOf(kitchen).hint.text).toMatch('Wait');
  perform(kitchen, (cook) => cook.wait(25));
  expect(stepOf(kitchen).hint.text).toMatch('burning');
});
