import { describe, expect, it } from 'vitest';
import { Camera } from './camera';

const WORLD = { x: 0, y: 0, width: 340, height: 180 };
const MARGINS = { left: 300, top: 60, right: 70, bottom: 160 };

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

  it('stays still for what is already clear of the panels', () => {
    const camera = cameraOn(1280, 720);
    camera.glideToReveal({ x: 100, y: 88, width: 2, height: 2 }, MARGINS);
    expect(camera.gliding).toBe(false);
  });

  it('brings a long line out from under the panels, zooming out to fit it', () => {
    const camera = cameraOn(1280, 720);
    camera.glideToReveal({ x: 80, y: 90, width: 2, height: 20 }, MARGINS);
    camera.advance(Infinity);
    expect(camera.toScreen({ x: 80, y: 90 }).x).toBeGreaterThan(MARGINS.left);
    expect(camera.toScreen({ x: 80, y: 90 }).y).toBeCloseTo(MARGINS.top);
    expect(camera.toScreen({ x: 80, y: 110 }).y).toBeCloseTo(720 - MARGINS.bottom);
  });

  it('frames a wide yard on a phone from near enough to build', () => {
    const camera = cameraOn(390, 844);
    camera.glideToFit({ x: 100, y: 80, width: 40, height: 20 });
    expect(camera.inMapView).toBe(false);
  });
});
