import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { STATION_KINDS } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOURS } from '../../content/people/favours';
import { DEALERS, EMPLOYEES } from '../../content/people/staff';
import { EFFECTS } from '../../content/products/effects';
import { OFFICERS } from '../../content/trouble/officers';
import { RIVALS } from '../../content/trouble/rivals';
import { JUDGES } from '../../content/trouble/showdowns';
import { ITEMS } from '../../sim/stock/shops';
import { SYMPTOMS } from '../people/symptoms';
import { KEEPSAKES } from '../props/keepsake-models';
import { ItemArt } from './ItemArt';
import { Portrait } from './Portrait';
import { TRIMMINGS } from './trimmings';

function expectPicturesOfTheirOwn(Picture, ids) {
  const pictures = ids.map((id) => renderToStaticMarkup(createElement(Picture, { id })));
  expect(ids.filter((_, index) => !pictures[index].includes('<path'))).toEqual([]);
  expect(new Set(pictures).size).toBe(ids.length);
}

it('has a face for everybody in town', () => {
  const people = [CUSTOMERS, EMPLOYEES, DEALERS, OFFICERS, RIVALS, JUDGES].flatMap(
    ({ all }) => all,
  );
  expectPicturesOfTheirOwn(
    Portrait,
    people.map(({ id }) => id),
  );
});

it('has a picture of everything that can be bought or built', () => {
  expectPicturesOfTheirOwn(ItemArt, [...ITEMS.all.map(({ id }) => id), ...STATION_KINDS]);
});

it.each([
  ['product', TRIMMINGS],
  ['buyer', SYMPTOMS],
])('dresses a %s for every effect', (_, dressings) => {
  expect(Object.keys(dressings).toSorted()).toEqual(EFFECTS.all.map(({ id }) => id).toSorted());
});

it('has a keepsake for every favour', () => {
  expect(Object.keys(KEEPSAKES)).toEqual(FAVOURS.all.map(({ id }) => id));
});
