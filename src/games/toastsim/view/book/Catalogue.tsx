import { Check, Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { ORNAMENTS, TOOLS, WARES, type WareId } from '../../content/equipment';
import { idsOf } from '../../sim/parts/ids';
import { toolSchema } from '../../sim/state';
import { pence } from '../../text/format';
import { WARE_TEXTS } from '../../text/wares';
import { sendCommand, type KitchenSession } from '../session';

function Ware({ session, ware }: { session: KitchenSession; ware: WareId }): ReactNode {
  const tool = toolSchema.safeParse(ware).data;
  const { owned, inUse, affordable } = useProjection(session, (state) => ({
    owned: state.owned.includes(ware),
    inUse: tool !== undefined && state.inUse.includes(tool),
    affordable: state.tips >= WARES[ware].price,
  }));
  const { name, gives, takes } = WARE_TEXTS[ware];
  const price = pence(WARES[ware].price);
  const buy = (): void => {
    if (sendCommand(session, { type: 'buy', ware }) && tool) {
      sendCommand(session, { type: 'use', tool, on: true });
    }
  };
  return (
    <li className="ware" data-owned={owned || undefined}>
      <b>{name}</b>
      <p>
        {gives} {takes && <em>{takes}</em>}
      </p>
      {!owned && (
        <Button
          destructive
          primary={affordable}
          aria-label={`Buy ${name} for ${price}`}
          confirm={
            affordable
              ? {
                  title: `Buy the ${name.toLowerCase()}?`,
                  message: `It takes ${price} from the tip jar.`,
                  action: 'Buy it',
                }
              : undefined
          }
          onClick={buy}
        >
          {price}
        </Button>
      )}
      {owned && tool && (
        <Button
          icon={inUse ? Check : undefined}
          aria-label={`Use ${name}`}
          aria-pressed={inUse}
          onClick={() => sendCommand(session, { type: 'use', tool, on: !inUse })}
        >
          {inUse ? 'In use' : 'Put away'}
        </Button>
      )}
      {owned && !tool && <small>In the café</small>}
    </li>
  );
}

export function Catalogue({ session }: { session: KitchenSession }): ReactNode {
  const tips = useProjection(session, (state) => state.tips);
  return (
    <>
      <p className="tip-jar">
        <Coins size={20} aria-hidden /> The tip jar holds <b>{pence(tips)}</b>
      </p>
      <h3>Tools</h3>
      <p className="shell-aside">
        They count from the next order that you take, but not in the daily order.
      </p>
      <ul className="wares">
        {idsOf(TOOLS).map((ware) => (
          <Ware key={ware} session={session} ware={ware} />
        ))}
      </ul>
      <h3>For the café</h3>
      <ul className="wares">
        {idsOf(ORNAMENTS).map((ware) => (
          <Ware key={ware} session={session} ware={ware} />
        ))}
      </ul>
    </>
  );
}
