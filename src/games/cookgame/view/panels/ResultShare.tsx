import { useRef, type ReactNode } from 'react';
import { formatMoney } from '../../../../core/format';
import { ShareButton, type Result } from '../../../../shell/sharing/ShareButton';
import { EFFECTS } from '../../content/products/effects';
import { valueOf } from '../../sim/mixing/products';
import { batchName, effectName } from '../../text/names';
import { EffectChips } from '../art/EffectChip';
import { Goo } from '../art/Goo';
import { INK, lighter } from '../meshes/paint';
import { SIGN_FONT } from '../meshes/signs';
import { useGame } from '../store';
import { favouriteRecipes } from './mixer/favourites';

const PICTURE = { width: 1200, height: 760 };

/** The finest product on a sunburst, with its effects listed beside it. */
async function drawProduct(
  svg: SVGElement,
  effects: readonly string[],
): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), PICTURE);
  const pen = canvas.getContext('2d')!;
  for (let ray = 0; ray < 24; ray++) {
    pen.fillStyle = ray % 2 === 0 ? '#d3bcfa' : '#e6d9fd';
    pen.beginPath();
    pen.moveTo(400, 400);
    pen.arc(400, 400, PICTURE.width, (ray * Math.PI) / 12, ((ray + 1.02) * Math.PI) / 12);
    pen.fill();
  }
  pen.drawImage(image, 70, 40, 660, 660);
  pen.font = `54px ${SIGN_FONT}`;
  for (const [index, id] of effects.entries()) {
    const y = PICTURE.height / 2 + (index - effects.length / 2) * 84;
    pen.fillStyle = lighter(EFFECTS.get(id).color, 0.3);
    pen.beginPath();
    pen.roundRect(770, y, 380, 72, 36);
    pen.fill();
    pen.fillStyle = INK;
    pen.fillText(effectName(id), 802, y + 55);
  }
  return canvas;
}

/** The player's finest product, and a card of it to send. */
export function ResultShare({
  title,
  score,
  challenge,
}: Pick<Result, 'title' | 'score' | 'challenge'>): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const { product, line } = useGame((state) => {
    // A save from before the finest was kept has it in the journal.
    const { baseId, effects } = state.finest ??
      favouriteRecipes(state)[0] ?? { baseId: 'mumblemoss', effects: [] };
    const finest = { baseId, effects };
    return {
      product: finest,
      line: `${batchName(state, finest)}, ${formatMoney(valueOf(finest))} a unit`,
    };
  });
  const drawPicture = (): Promise<HTMLCanvasElement> =>
    drawProduct(holder.current!.querySelector('svg')!, product.effects);
  return (
    <div ref={holder} className="spotlight">
      <Goo {...product} size={140} alive />
      <strong>{line}</strong>
      <EffectChips ids={product.effects} />
      <ShareButton result={{ title, score, line, challenge, drawPicture }} />
    </div>
  );
}
