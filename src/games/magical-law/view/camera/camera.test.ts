import { describe, expect, it } from 'vitest';
import { Camera } from './camera';

const WORLD = { x: 0, y: 0, width: 340, height: 180 };
const ROOM = { x: 300, y: 60, width: 910, height: 500 };

function cameraOn(screenWidth: number, screenHeight: number) {
  const camera = new Camera(WORLD, { x: 100, y: 90, tilePixels: 40 });
  return Object.assign(camera, { screenWidth, screenHeight });
}

describe('the camera', () => {
  it('zooms about the pointer', () => {
    const camera = cameraOn(1280, 720);
    const pointer = { x: 200, y: 600 };
    const before = camera.toWorld(pointer);
    camera.zoomAt(pointer, 1.7);
    expect(camera.toWorld(pointer).x).toBeCloseTo(before.x);
    expect(camera.toWorld(pointer).y).toBeCloseTo(before.y);
  });

  it('brings a long line out from under the panels, zooming out to fit it', () => {
    const camera = cameraOn(1280, 720);
    camera.glideInto({ x: 80, y: 90, width: 2, height: 20 }, ROOM);
    camera.advance(Infinity);
    expect(camera.toScreen({ x: 80, y: 90 }).x).toBeGreaterThan(ROOM.x);
    expect(camera.toScreen({ x: 80, y: 90 }).y).toBeCloseTo(ROOM.y);
    expect(camera.toScreen({ x: 80, y: 110 }).y).toBeCloseTo(ROOM.y + ROOM.height);
  });

  it('frames a wide yard on a phone from near enough to build', () => {
    const camera = cameraOn(390, 844);
    camera.glideToFit({ x: 100, y: 80, width: 40, height: 20 });
    expect(camera.inMapView).toBe(false);
  });
});
