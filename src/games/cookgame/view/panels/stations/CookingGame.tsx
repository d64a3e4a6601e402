import { useEffect, useRef, type ReactNode } from 'react';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { startDrone } from '../../../../../shell/audio/sounds';
import { KeyHint } from '../../../../../shell/input/KeyHint';
import { BASES } from '../../../content/products/bases';
import { MOODS } from '../../../content/products/moods';
import { COOK_TICKS, cookQuality, needleInBand } from '../../../sim/production/cooking';
import type { Cooking } from '../../../sim/state/state';
import { gradeName } from '../../../text/names';
import { circle, star, Strokes, type Stroke } from '../../art/Strokes';
import { controls } from '../../controls';
import { withoutFling } from '../../fling';
import { useGame, useSession, type GameSession } from '../../store';
import { Meter } from '../kit/Meter';

type Temper = 'content' | 'hot' | 'cold';

const WHITE = '#fffdf8';
const CRIES: Record<Temper, string> = {
  content: 'Mmm. Just so.',
  hot: 'Too hot! Let go!',
  cold: 'Brr! Hold!',
};

// prettier-ignore
const FACES: Record<Temper, Stroke[]> = {
  content: [['M66 122q10-12 20 0M114 122q10-12 20 0'], ['M84 138h32q-3 18-16 18t-16-18z', '#a8324f']],
  hot: [[circle(76, 120, 13), WHITE], [circle(124, 120, 13), WHITE], ['M76 120v1M124 120v1'], [circle(100, 150, 11, 14), '#a8324f']],
  cold: [['M66 114l18 7l-18 7M134 114l-18 7l18 7'], ['M80 142h40v14h-40zM93 142v14M107 142v14', WHITE]],
};
const POT_COLORS: Record<Temper, string> = { content: '#ffa08f', hot: '#ff5d5d', cold: '#a9d8ff' };

function temperOf(cooking: DeepReadonly<Cooking>): Temper {
  return needleInBand(cooking) ? 'content' : cooking.needle > cooking.band ? 'hot' : 'cold';
}

function Pot({ temper, color }: { temper: Temper; color: string }): ReactNode {
  const strokes: Stroke[] = [
    [circle(68, 74, 22), color],
    [circle(134, 76, 19), color],
    [circle(102, 64, 27), color],
    ['M30 104h-16v20h18M170 104h16v20h-18'],
    ['M30 88h140v50q0 40-44 40h-52q-44 0-44-40z', POT_COLORS[temper]],
    ['M22 80h156v14h-156z', '#dfe4f2'],
    [
      'M50 204q-10-18 6-32q2 12 12 14q2-10 12-16q2 12 10 16q4-10 10-16q6 6 10 16q8-4 10-16q10 6 12 16q10-2 12-14q16 14 6 32z',
      '#ffc233',
    ],
    ...FACES[temper],
  ];
  return (
    <svg aria-hidden className={`pot pot-${temper}`} viewBox="0 30 200 180">
      <Strokes of={strokes} width={4} />
    </svg>
  );
}

function stir(session: GameSession, held: boolean): void {
  if (session.state.cooking?.held === !held) {
    session.send({ type: 'stir', held });
  }
}

/** Its key, or a press anywhere, holds the heat on. */
function watchStirring(session: GameSession): () => void {
  const listening = new AbortController();
  const stop = controls.listen('cooker', { heat: (held) => stir(session, held) });
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    window.addEventListener(
      type,
      () => controls.setPressed('heat', type === 'pointerdown'),
      listening,
    );
  }
  return () => {
    listening.abort();
    controls.letGo('heat');
    stop();
    stir(session, false);
  };
}

/** The needle moves on every frame, so it goes through CSS variables and not through React. */
function driveGauge(session: GameSession, gauge: HTMLElement): () => void {
  const hum = startDrone({ wave: 'triangle', hertz: 200 });
  const draw = (): void => {
    const { cooking } = session.state;
    if (cooking) {
      const { needle, band, bandHalfWidth, sprinkle } = cooking;
      const shares = { needle, band, half: bandHalfWidth, sprinkle: sprinkle?.height ?? -1 };
      Object.entries(shares).forEach(([name, share]) =>
        gauge.style.setProperty(`--${name}`, `${share * 100}%`),
      );
      hum.set({
        gain: needleInBand(cooking) && !session.paused ? 0.08 : 0.015,
        hertz: 160 + 320 * needle,
      });
    }
  };
  draw();
  const stop = session.onFrame(draw);
  return () => {
    stop();
    hum.stop();
  };
}

export function CookingGame(): ReactNode {
  const session = useSession();
  const gauge = useRef<HTMLDivElement>(null);
  const pot = useGame(
    ({ cooking }) =>
      cooking && { ...cooking, quality: cookQuality(cooking), temper: temperOf(cooking) },
  );
  useEffect(() => watchStirring(session), [session]);
  useEffect(() => driveGauge(session, gauge.current!), [session]);
  if (!pot) {
    return null;
  }
  const mood = MOODS.get(pot.moodId);
  return (
    <div ref={withoutFling} className="cooking">
      <div className="spotlight">
        <p>
          <strong className="figure">{mood.name}.</strong> {mood.hint}
        </p>
        <Pot temper={pot.temper} color={BASES.get(pot.baseId).color} />
        <p className="speech">{CRIES[pot.temper]}</p>
        <p className="figure">
          Quality {pot.quality} · {gradeName(pot.quality)}
        </p>
      </div>
      <div ref={gauge} className="cooking-gauge" aria-hidden>
        <span className="cooking-band" />
        <svg className="cooking-sprinkle" viewBox="0 0 40 40">
          <Strokes of={[[star(20, 20, 18), '#ffdf3d']]} width={2.5} />
        </svg>
        <span className="cooking-needle" />
      </div>
      <Meter label="Time left" share={1 - pot.ticks / COOK_TICKS} color="#a67cf5" />
      <button type="button" className="shell-button big" aria-pressed={pot.held}>
        Hold to heat <KeyHint controls={controls} action="heat" />
      </button>
    </div>
  );
}
