import { useThree } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import { useQuality } from '../../../../shell/graphics/quality';
import { useSettings } from '../../../../shell/settings/settings';
import { simulation } from '../../sim/simulation';
import { Stage, type Layer } from '../world/stage';
import { TownCanvas } from '../world/TownCanvas';
import { Tableau } from './tableau';

function createLayers(): Layer[] {
  return [new Tableau()];
}

/** A slow machine, or a wish for less motion, gets a still picture. */
function Animator({ stage }: { stage: Stage }): null {
  const { advance, size } = useThree();
  const reducedMotion = useSettings((settings) => settings.reducedMotion);
  const still = useQuality() === 'low' || reducedMotion;
  useEffect(() => {
    const draw = (milliseconds: number): void => {
      const elapsedSeconds = milliseconds / 1000;
      Object.assign(stage, {
        seconds: still ? 0 : elapsedSeconds - stage.elapsedSeconds,
        elapsedSeconds,
      });
      advance(elapsedSeconds);
      request = still ? 0 : requestAnimationFrame(draw);
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [advance, size, stage, still]);
  return null;
}

export function Backdrop(): ReactNode {
  const [stage] = useState(() => new Stage(simulation.create({ seed: 'title' })));
  return (
    <div className="title-backdrop" aria-hidden>
      <TownCanvas stage={stage} createLayers={createLayers}>
        <Animator stage={stage} />
      </TownCanvas>
    </div>
  );
}
