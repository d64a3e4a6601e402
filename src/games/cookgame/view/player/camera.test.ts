import fc from 'fast-check';
import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { clamp } from '../../../../core/maths';
import { boxHolds } from '../../content/town/shapes';
import { OBSTACLES, propertyAt, STREETS } from '../../content/town/town';
import { distance } from '../../sim/town/places';
import { FollowCamera } from './camera';
import { SOLIDS } from './solids';

describe('the camera', () => {
  it('is never inside a wall or the player’s hat, wherever the player stands and however it is swung', () => {
    const swing = fc.double({ min: -3.2, max: 3.2, noNaN: true });
    fc.assert(
      fc.property(
        fc.constantFrom(...STREETS.nodes),
        fc.array(fc.tuple(swing, swing), { minLength: 1 }),
        (player, swings) => {
          const camera = new PerspectiveCamera();
          const follow = new FollowCamera();
          const standing = SOLIDS.filter(
            ({ propertyId }) => !propertyId || propertyId !== propertyAt(player)?.id,
          );
          for (const [right, down] of swings) {
            follow.look(right, down / 4);
            follow.aim(camera, { player, subject: null, besidePanel: false, speed: 0 }, 0.05);
            const { position } = camera;
            expect(position.y).toBeGreaterThan(1);
            expect(position.distanceTo({ ...player, y: 2.3 })).toBeGreaterThan(3.5);
            expect(
              standing.filter(({ box, height }) => position.y < height && boxHolds(box, position)),
            ).toEqual([]);
          }
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it('swings out from a wall that the player walks along, instead of climbing over its awnings', () => {
    const camera = new PerspectiveCamera();
    const follow = new FollowCamera();
    const player = { x: 14, z: -16.55 };
    follow.yaw = Math.PI / 2 + 0.3;
    for (let frame = 0; frame < 40; frame++) {
      follow.aim(camera, { player, subject: null, besidePanel: false, speed: 0 }, 0.05);
    }
    expect(camera.position.y).toBeLessThan(4.5);
    expect(camera.position.z - player.z).toBeGreaterThan(1.2);
  });

  it('stays behind a player who brushes round a landmark, a van or a hedge', () => {
    for (const { id, box } of OBSTACLES) {
      const camera = new PerspectiveCamera();
      const follow = new FollowCamera();
      for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) {
        const [east, south] = [Math.sin(angle), Math.cos(angle)];
        const player = {
          x: clamp((box.minX + box.maxX) / 2 + 4 * east, box.minX, box.maxX) + 0.43 * east,
          z: clamp((box.minZ + box.maxZ) / 2 + 4 * south, box.minZ, box.maxZ) + 0.43 * south,
        };
        follow.aim(camera, { player, subject: null, besidePanel: false, speed: 0 }, 0.03);
        expect(distance(camera.position, player), id).toBeGreaterThan(6);
      }
    }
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
