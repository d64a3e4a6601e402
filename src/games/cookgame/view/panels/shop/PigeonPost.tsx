import { Bird } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { DISTRICT_TERMS } from '../../../content/career/estate';
import { hasLuxury } from '../../../sim/career/perks';
import { placeName } from '../../../text/names';
import { openPanel, useGame, useView } from '../../store';

function sendPigeon(shopId: string): void {
  const { panel } = useView.getState();
  const back = panel?.kind === 'shop' ? panel.back : panel?.kind === 'slot' ? panel : undefined;
  openPanel({ kind: 'shop', shopId, byPigeon: true, back });
}

/** The shops that the delivery pigeon can fly to, if the player has her. */
export function PigeonPost({ currentId }: { currentId?: string }): ReactNode {
  const shopIds = useGame((state) =>
    Object.values(DISTRICT_TERMS)
      .filter(({ rank }) => rank <= state.rank && hasLuxury(state, 'pigeon'))
      .map(({ shopId }) => shopId),
  );
  return (
    shopIds.length > 0 && (
      <div className="row">
        <b>Send the pigeon to</b>
        {shopIds.map((shopId) => (
          <Button
            key={shopId}
            icon={Bird}
            aria-pressed={currentId ? shopId === currentId : undefined}
            onClick={() => sendPigeon(shopId)}
          >
            {placeName(shopId)}
          </Button>
        ))}
      </div>
    )
  );
}
