import type { Page } from '@playwright/test';
import { DISTRICTS, PROPERTIES } from '../src/games/cookgame/content/town/town';
import { drawCallsAround, openBusyTown } from '../tests/browser/cookgame/survey';
import type { Figure } from './figure';

export async function measure(page: Page): Promise<Figure[]> {
  await openBusyTown(page);
  const spots = [
    ...DISTRICTS.flatMap(({ id, centre }) => [-19, 19].map((x) => ({ id, x: centre.x + x, z: 0 }))),
    ...PROPERTIES.map(({ district, slots }) => ({ ...slots[0], id: district })),
  ];
  const figures: Figure[] = [];
  for (const { id, name } of DISTRICTS) {
    for (const [time, hour] of [
      ['day', 13],
      ['night', 21],
    ] as const) {
      const here = spots.filter((spot) => spot.id === id);
      const value = await drawCallsAround(page, here, hour);
      figures.push({
        name: `${name} by ${time}, worst view`,
        value,
        unit: 'draw calls',
        atMost: 150,
      });
    }
  }
  return figures;
}
