import type { Group } from 'three';
import { fill, picture } from '../../cafe/pictures';
import { matte, satin } from '../../graphics/materials';
import { at, bake, box, createHandle, group, mesh } from '../../graphics/shapes';
import { TRAY } from './pile';

/** What has worked its way to the bottom since 1968. It lies flat, so nobody tries to pick it up. */
function paintSediment(pen: CanvasRenderingContext2D): void {
  const lay = (x: number, y: number, radians: number, draw: () => void): void => {
    pen.save();
    pen.translate(x, y);
    pen.rotate(radians);
    draw();
    pen.restore();
  };
  const band = (colour: string) => (): void => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2.5 });
    pen.stroke(new Path2D('M0 0c18-16 44-6 36 8s-16 2-24 10s-22-8-12-18'));
  };
  const candle = (colour: string) => (): void => {
    fill(pen, colour, 'M0 0h46v6H0z');
    fill(pen, '#fff6dc', 'M6 0h4l4 6h-4zM20 0h4l4 6h-4zM34 0h4l4 6h-4zM46 2.4h7v1.2h-7z');
  };
  const stamps = (): void => {
    fill(pen, '#d8d2b0', 'M0 0h62v24H0z');
    fill(pen, '#4f9a6a', 'M3 3h16v18H3zM23 3h16v18H23zM43 3h16v18H43z');
  };
  const penny = (): void => {
    fill(pen, '#9a5a30', 'M0-10a10 10 0 1 0 .1 0z');
    fill(pen, '#bd7a45', 'M0-8a8 8 0 1 0 .1 0z');
  };
  lay(28, 44, -0.3, stamps);
  lay(38, 208, 0.4, band('#c49a5c'));
  lay(372, 48, 2, band('#b8523a'));
  lay(352, 222, -0.35, candle('#e08a9a'));
  lay(366, 196, 0.3, candle('#7fb4d8'));
  lay(122, 222, 0, penny);
}

export function createTray(): Group {
  const { width, depth, floor, z, wall } = TRAY;
  const felt = picture(width, depth, (pen) => {
    fill(pen, '#23483f', `M0 0h${width * 100}v${depth * 100}H0z`);
    paintSediment(pen);
    Object.assign(pen, {
      shadowColor: '#08140f',
      shadowBlur: 50,
      lineWidth: 30,
      strokeStyle: '#08140f',
    });
    pen.strokeRect(-13, -6, width * 100 + 26, depth * 100 + 20);
  });
  felt.geometry.rotateX(-Math.PI / 2);
  const pine = matte('#e0b070');
  const front = z + depth / 2;
  return group(
    at(felt, [0, floor, z]),
    bake(
      ...[-1, 1].map((side) =>
        mesh(box(0.14, wall, depth + 0.2), pine, [side * (width / 2 + 0.07), floor + wall / 2, z]),
      ),
      mesh(box(width, wall, 0.1), pine, [0, floor + wall / 2 - 0.2, z - depth / 2 - 0.03]),
      mesh(box(width + 0.6, wall + 0.3, 0.2, 0.07), satin('#f0963c'), [
        0,
        floor + wall / 2,
        front + 0.1,
      ]),
      at(createHandle(), [0, -0.25, front + 0.2]),
    ),
  );
}
