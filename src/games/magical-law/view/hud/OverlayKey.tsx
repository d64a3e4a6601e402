import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { capitalised } from '../../text/names';
import { OVERLAYS, useGame, useUi, type Overlay } from '../game-view';

const KEYS: Record<Overlay, string> = {
  busy: 'How much of the last half minute each machine has worked. Follow the red back to what holds it up.',
  mana: 'What the machines on a pipe would draw, against what its wells give. Over 100%, they all slow down.',
  soil: 'What is left in each plot of the Forest.',
  souls: 'How full each lantern in the Barrows is, and how far its light reaches.',
  heat: 'How hot each machine in Ember is. At 100% it stops to cool.',
};

/** Chooses the overlay, and says how to read it. */
export function OverlayKey(): ReactNode {
  const { ui } = useGame();
  const chosen = useUi(({ overlay }) => overlay);
  return (
    chosen && (
      <section className="panel overlay-key" aria-label="Overlay">
        <div className="choices">
          {OVERLAYS.map((overlay) => (
            <Button
              key={overlay}
              aria-pressed={overlay === chosen}
              onClick={() => ui.setState({ overlay })}
            >
              {capitalised(overlay)}
            </Button>
          ))}
          <Button icon={X} aria-label="No overlay" onClick={() => ui.setState({ overlay: null })} />
        </div>
        <p>{KEYS[chosen]}</p>
      </section>
    )
  );
}
