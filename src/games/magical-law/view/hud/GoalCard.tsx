import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useSettings } from '../../../../shell/settings/settings';
import type { Art } from '../art/art';
import { useGame, useGameState } from '../game-view';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';

interface Props {
  art: Art;
  rubric: string;
  title: ReactNode;
  /** The one line that stays when it is folded. */
  gist?: string;
  children: ReactNode;
}

const ROOMY = { width: 760, height: 500 };

/** As the style sheets judge it, whose lengths grow with the interface size. */
function isRoomy(): boolean {
  const size = useSettings.getState().interfaceSize;
  return innerWidth >= size * ROOMY.width && innerHeight >= size * ROOMY.height;
}

/** On a small screen and in the map view it starts folded, to leave room for the map. */
export function GoalCard({ art, rubric, title, gist, children }: Props): ReactNode {
  const { camera, ui } = useGame();
  const overview = useGameState(() => camera.inMapView);
  // Each view keeps its own, so that a glance at the map does not unfold what was folded.
  const [openAtWork, setOpenAtWork] = useState(isRoomy);
  const [openOverMap, setOpenOverMap] = useState(false);
  const [open, setOpen] = overview ? [openOverMap, setOpenOverMap] : [openAtWork, setOpenAtWork];
  useEffect(
    () =>
      // On a small screen it would cover the very place that its links lead to.
      ui.subscribe(({ tool, inspected, cameraJumps }, before) => {
        const hasTurnedToMap =
          cameraJumps !== before.cameraJumps ||
          (tool && tool !== before.tool) ||
          (inspected && inspected !== before.inspected);
        if (hasTurnedToMap && !isRoomy()) {
          setOpenAtWork(false);
          setOpenOverMap(false);
        }
      }),
    [ui],
  );
  return (
    <section className="panel goal" aria-label="Goal">
      <h2>
        <PlainButton aria-expanded={open} onClick={() => setOpen(!open)}>
          <span className="medallion">
            <Picture art={art} size={32} />
          </span>
          <span>
            <span className="rubric">{rubric}</span>
            <b>{title}</b>
          </span>
          {open ? <ChevronUp size={18} aria-hidden /> : <ChevronDown size={18} aria-hidden />}
        </PlainButton>
      </h2>
      {open ? children : gist && <p className="goal-gist">{gist}</p>}
    </section>
  );
}
