import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { boxHolds } from '../../content/town/shapes';
import { findPlace, BUILDINGS, propertyAt, STREETS } from '../../content/town/town';
import { FollowCamera } from './camera';
import { occludersBetween, occludersOfRoom } from './sightline';

describe('the camera', () => {
  it('keeps its height and distance anywhere, and names whatever it is inside so that it lies flat', () => {
    for (const [index, player] of STREETS.nodes.filter((node) => !propertyAt(node)).entries()) {
      const camera = new PerspectiveCamera();
      const follow = new FollowCamera();
      follow.yaw = index;
      follow.aim(camera, { player, subject: null, besidePanel: false, speed: 0 }, 1);
      const flattened = occludersBetween(follow.focus, camera.position).map(({ id }) => id);
      const inside = BUILDINGS.filter(({ box }) => boxHolds(box, camera.position)).map(
        ({ id }) => id,
      );
      expect(camera.position.y).toBeCloseTo(4.35, 1);
      expect(flattened).toEqual(expect.arrayContaining(inside));
    }
  });

  it('flattens a container that hides the player, and nothing in an open street', () => {
    const flattenedFrom = (x, z) =>
      occludersBetween(new Vector3(x, 2.3, z), new Vector3(x, 4.35, z + 8.8)).map(({ id }) => id);
    expect(flattenedFrom(-69, 2)).toEqual(['container-south']);
    expect(flattenedFrom(0, 27.4)).toContain('wall-1');
    expect(flattenedFrom(-4, -16.5)).toEqual([]);
  });

  it('flattens a corner that hides only one side of the player', () => {
    const { box } = BUILDINGS.find(({ id }) => id === 'garage');
    const flattenedAt = (x) =>
      occludersBetween(new Vector3(x, 2.3, box.minZ - 1), new Vector3(x, 4.35, box.maxZ + 3));
    expect(flattenedAt(box.minX - 0.2).map(({ id }) => id)).toEqual(['garage']);
    expect(flattenedAt(box.minX - 0.5)).toEqual([]);
  });

  it('flattens the houses on both sides of a room, and never the room', () => {
    const { x, z } = findPlace('garage-bed');
    const view = [new Vector3(x, 2.3, z), new Vector3(x, 7.5, z + 7.3)] as const;
    expect(occludersBetween(...view).map(({ id }) => id)).toEqual(['garage']);
    expect(occludersOfRoom('garage', ...view).map(({ id }) => id)).toEqual([
      'suburb-home-1',
      'corner-shop',
    ]);
    view.forEach((point) => (point.z += 4));
    expect(occludersOfRoom('garage', ...view)).toEqual([]);
  });

  it('spreads a tick’s turn over the frames within it', () => {
    const camera = new PerspectiveCamera();
    const follow = new FollowCamera();
    follow.yaw = 0;
    follow.turnOverTick(0.08, 0);
    const yaws = [0, 0.5, 1].map((blend) => {
      follow.aim(
        camera,
        { player: { x: 0, z: 0 }, subject: null, besidePanel: false, speed: 0, blend },
        0.01,
      );
      return Math.atan2(camera.position.x, camera.position.z);
    });
    expect(yaws).toEqual([0, -0.04, -0.08].map((yaw) => expect.closeTo(yaw, 5)));
  });

  it('goes back to where the player had it after a close-up', () => {
    const camera = new PerspectiveCamera();
    const follow = new FollowCamera();
    const player = { x: 0, z: -11 };
    const [before, during, after] = [null, { x: 0, z: -13 }, null].map((subject) => {
      for (let frame = 0; frame < 60; frame++) {
        follow.aim(camera, { player, subject, besidePanel: false, speed: 0 }, 0.05);
      }
      return camera.quaternion.clone();
    });
    expect(before.angleTo(during)).toBeGreaterThan(0.5);
    expect(before.angleTo(after)).toBeLessThan(0.01);
  });

  it('keeps the roof off behind a player who walks out, until it is clear of the building', () => {
    const camera = new PerspectiveCamera();
    const follow = new FollowCamera();
    follow.yaw = Math.PI;
    const open = [];
    for (let z = -20; z < -6; z += 0.1) {
      follow.aim(
        camera,
        { player: { x: -8, z }, subject: null, besidePanel: false, speed: 0 },
        0.03,
      );
      open.push([camera.position.z < -17, follow.cutAwayId]);
      expect(z - camera.position.z).toBeGreaterThan(6);
    }
    expect(open.filter(([overTheGarage, id]) => overTheGarage && id !== 'garage')).toEqual([]);
    expect(follow.cutAwayId).toBeUndefined();
  });
});
