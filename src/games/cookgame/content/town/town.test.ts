import { describe, expect, it } from 'vitest';
import { DOORBELL_REPLIES } from './doorbells';
import { boxHolds } from './shapes';
import { BUILDINGS, DISTRICTS, PLACES, PROPERTIES, SIGHT_BLOCKERS, STREETS } from './town';

const nodes = new Map(STREETS.nodes.map((node) => [node.id, node]));

describe('the town', () => {
  it('gives every place and patrol stop a street node of its own', () => {
    expect(nodes.size).toBe(STREETS.nodes.length);
    const wanted = [...PLACES.map(({ id }) => id), ...DISTRICTS.flatMap(({ patrol }) => patrol)];
    expect(wanted.filter((id) => !nodes.has(id))).toEqual([]);
  });

  it('joins every node to the garage', () => {
    const reached = new Set(['garage']);
    for (const id of reached) {
      for (const edge of STREETS.edges.filter((ends) => ends.includes(id))) {
        edge.forEach((end) => reached.add(end));
      }
    }
    expect(reached.size).toBe(nodes.size);
  });

  it('runs no street through a wall', () => {
    const blocked = STREETS.edges.filter(([fromId, toId]) => {
      const from = nodes.get(fromId);
      const to = nodes.get(toId);
      return Array.from({ length: 61 }, (_, step) => ({
        x: from.x + ((to.x - from.x) * step) / 60,
        z: from.z + ((to.z - from.z) * step) / 60,
      })).some((point) => SIGHT_BLOCKERS.some((box) => boxHolds(box, point)));
    });
    expect(blocked).toEqual([]);
  });

  it('lets no two buildings overlap', () => {
    const overlapping = BUILDINGS.filter(({ box }) =>
      BUILDINGS.some(
        ({ box: other }) =>
          other !== box &&
          box.minX < other.maxX &&
          other.minX < box.maxX &&
          box.minZ < other.maxZ &&
          other.minZ < box.maxZ,
      ),
    );
    expect(overlapping).toEqual([]);
  });

  it('has somebody to answer every door that opens no panel', () => {
    const doors = BUILDINGS.filter(({ kind }) => ['home', 'haunt', 'police'].includes(kind));
    expect(Object.keys(DOORBELL_REPLIES).toSorted()).toEqual(doors.map(({ id }) => id).toSorted());
  });

  it('gives each property more room than the last', () => {
    expect(PROPERTIES.map(({ slots }) => slots.length)).toEqual([6, 8, 10, 12]);
  });
});
