import { useThree } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import { useQuality } from '../../../../shell/graphics/quality';
import { useSettings } from '../../../../shell/settings/settings';
import { simulation } from '../../sim/simulation';
import { SceneContext } from '../scene/context';
import { TownCanvas } from '../scene/TownCanvas';
import { Tableau } from './tableau';

const LAYERS = [Tableau];

/** A slow machine, or a wish for less motion, gets a still picture. */
function Animator({ context }: { context: SceneContext }): null {
  const { advance, size } = useThree();
  const reducedMotion = useSettings((settings) => settings.reducedMotion);
  const still = useQuality() === 'low' || reducedMotion;
  useEffect(() => {
    const draw = (milliseconds: number): void => {
      const elapsedSeconds = milliseconds / 1000;
      Object.assign(context, {
        seconds: still ? 0 : elapsedSeconds - context.elapsedSeconds,
        elapsedSeconds,
      });
      advance(elapsedSeconds);
      request = still ? 0 : requestAnimationFrame(draw);
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [advance, size, context, still]);
  return null;
}

export function Backdrop(): ReactNode {
  const [context] = useState(() => new SceneContext(simulation.create({ seed: 'title' })));
  return (
    <div className="title-backdrop" aria-hidden>
      <TownCanvas context={context} layerKinds={LAYERS}>
        <Animator context={context} />
      </TownCanvas>
    </div>
  );
}
