import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { paint } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';

export const DISPLAY_FONT = 'Caprasimo, Georgia, serif';
const PIXELS_PER_UNIT = 160;

/** A flat picture, drawn in hundredths of a unit from its top left corner. */
export function picture(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): Mesh {
  const map = paint(
    Math.round(width * PIXELS_PER_UNIT),
    Math.round(height * PIXELS_PER_UNIT),
    (pen) => {
      pen.scale(PIXELS_PER_UNIT / 100, PIXELS_PER_UNIT / 100);
      draw(pen);
    },
  );
  return new Mesh(new PlaneGeometry(width, height), new MeshBasicMaterial({ map }));
}

export function fill(
  pen: CanvasRenderingContext2D,
  colour: string | CanvasGradient,
  path: string,
): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function gingham(
  pen: CanvasRenderingContext2D,
  width: number,
  height: number,
  check: number,
): void {
  fill(pen, PALETTE.china, `M0 0h${width}v${height}H0z`);
  for (let offset = 0; offset < Math.max(width, height); offset += 2 * check) {
    fill(pen, '#dc432c80', `M${offset} 0h${check}v${height}h-${check}z`);
    fill(pen, '#dc432c80', `M0 ${offset}v${check}h${width}v-${check}z`);
  }
}

function paintStreet(pen: CanvasRenderingContext2D): void {
  const sky = pen.createLinearGradient(0, 0, 0, 170);
  sky.addColorStop(0, '#a9dcec');
  sky.addColorStop(1, '#fff0c0');
  fill(pen, sky, 'M0 0h340v260H0z');
  fill(pen, '#fffbe6', 'M52 62a27 27 0 1 0 .1 0z');
  fill(pen, '#ffffffb0', 'M190 48a14 14 0 0 1 22-14a19 19 0 0 1 36 2a12 12 0 0 1 14 12z');
  ['#e9b08f', '#dc9c82', '#efc39c', '#d9a58f', '#e9b08f'].forEach((brick, house) => {
    const [x, y] = [house * 72 - 10, 108 + (house % 2) * 9];
    fill(pen, brick, `M${x} ${y}h72v160h-72zM${x + 50} ${y - 36}h11v30h-11z`);
    fill(pen, '#a58c94', `M${x - 3} ${y}l12-22h54l12 22z`);
    fill(pen, '#fff6dc', `M${x + 12} ${y + 12}h15v22h-15zM${x + 44} ${y + 12}h15v22h-15z`);
  });
}

function paintCurtain(pen: CanvasRenderingContext2D): void {
  pen.translate(0, 160);
  gingham(pen, 340, 100, 7);
  for (let x = 0; x < 340; x += 28) {
    const fold = pen.createLinearGradient(x, 0, x + 28, 0);
    ['#ffffff44', '#5a1e1000', '#5a1e1055', '#ffffff44'].forEach((shade, stop) =>
      fold.addColorStop(stop / 3, shade),
    );
    fill(pen, fold, `M${x} 0h28v100h-28z`);
  }
}

export function createStreetView(): Mesh {
  return picture(3.4, 2.6, (pen) => {
    paintStreet(pen);
    paintCurtain(pen);
  });
}

const PRICES = [
  ['TEA', '5p'],
  ['TOAST', '8p'],
  ['WITH JAM', '10p'],
  ['OPINIONS', 'FREE'],
] as const;

export function createPriceList(): Mesh {
  return picture(2, 1.5, (pen) => {
    fill(pen, '#2b2622', 'M0 0h200v150H0z');
    pen.font = `23px ${DISPLAY_FONT}`;
    pen.fillStyle = PALETTE.butter;
    pen.fillText('Breakfast', 42, 32);
    pen.font = '800 15px Nunito, sans-serif';
    pen.fillStyle = PALETTE.cream;
    PRICES.forEach(([item, price], line) => {
      pen.fillText(item, 18, 60 + line * 24);
      pen.fillText(price, 182 - pen.measureText(price).width, 60 + line * 24);
    });
  });
}

/** A square of gingham, lying on the counter. */
export function createNapkin(width: number, depth = width): Mesh {
  const napkin = picture(width, depth, (pen) => {
    gingham(pen, width * 100, depth * 100, 10);
    Object.assign(pen, { strokeStyle: '#b8321f', lineWidth: 5 });
    pen.strokeRect(0, 0, width * 100, depth * 100);
  });
  napkin.geometry.rotateX(-Math.PI / 2).translate(0, 0.004, 0);
  return napkin;
}
