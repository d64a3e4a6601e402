import { expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { BUILDINGS_WITH_BODIES } from './buildings/catalogue';
import { ITEMS_WITH_ART } from './items';

const FLAT_ROLES = ['belt', 'pipe', 'splitter', 'merger', 'filter', 'gate', 'portal'];
const ids = (rows) => rows.map(({ id }) => id).sort();

it('has a picture for every item, and none to spare', () => {
  expect(ITEMS_WITH_ART.toSorted()).toEqual(ids(ITEMS.all));
});

it('has a body for every building that stands up from the ground, and none to spare', () => {
  const standing = BUILDINGS.all.filter(
    ({ id, role }) => !FLAT_ROLES.includes(role) && id !== 'focus' && id !== 'rune',
  );
  expect(BUILDINGS_WITH_BODIES.toSorted()).toEqual(ids(standing));
});
