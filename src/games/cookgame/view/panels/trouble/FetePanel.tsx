import type { ReactNode } from 'react';
import { ADDITIVES } from '../../../content/products/additives';
import { SHOWDOWNS } from '../../../content/tuning';
import { hasLuxury } from '../../../sim/career/perks';
import { hasFeature } from '../../../sim/career/ranks';
import { effectsOf } from '../../../sim/new-town/tables';
import { playerScore, rivalScore, wouldWin } from '../../../sim/showdowns/judging';
import { feteIsOpen } from '../../../sim/showdowns/showdowns';
import { batchesOf } from '../../../sim/stock/batches';
import { isOnSale } from '../../../sim/stock/shops';
import { supplyOf } from '../../../sim/stock/supplies';
import { ItemArt } from '../../art/ItemArt';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Goods } from '../kit/Goods';
import { Panel } from '../kit/Panel';
import { ShowdownCard } from './ShowdownCard';

function Nobbling(): ReactNode {
  const options = useGame((state) => {
    const { showdown } = state;
    const jars =
      showdown && !showdown.nobbled && hasFeature(state, 'nobbling')
        ? ADDITIVES.all.filter(
            ({ id }) =>
              supplyOf(state, id) > 0 || (hasLuxury(state, 'pigeon') && isOnSale(state, id)),
          )
        : [];
    return jars.map(({ id, name }) => ({
      id,
      name,
      score: rivalScore(showdown!, effectsOf(state, [id], showdown!.entry)),
    }));
  });
  return (
    options.length > 0 && (
      <>
        <h3>Nobble their entry</h3>
        <p className="aside">
          Slip in one additive, for {SHOWDOWNS.nobbleHeat} heat and a grudge. Each shows what their
          entry would then score. A pigeon of yours buys a jar that you lack.
        </p>
        <div className="row">
          {options.map(({ id, name, score }) => (
            <CommandButton
              key={id}
              destructive
              aria-label={`Slip in ${name}: ${score}`}
              command={{ type: 'nobble', additiveId: id }}
            >
              <ItemArt id={id} size={28} /> {score}
            </CommandButton>
          ))}
        </div>
      </>
    )
  );
}

const LOSING = {
  title: 'Enter it anyway?',
  message: 'It would lose, and you get one entry.',
  action: 'Enter it',
};

export function FetePanel(): ReactNode {
  const entries = useGame((state) => {
    const { showdown } = state;
    return showdown && feteIsOpen(state)
      ? batchesOf(state, 'bag')
          .map((batch) => ({
            batch,
            score: playerScore(showdown, batch.effects),
            wins: wouldWin(showdown, batch.effects),
          }))
          .sort((a, b) => b.score - a.score)
      : null;
  });
  const toBeat = useGame(({ showdown }) => showdown && rivalScore(showdown, showdown.entry));
  return (
    <Panel title="The fête" tone="butter">
      {entries?.length === 0 && (
        <p className="empty">Your bag is empty. Bring one unit of your entry.</p>
      )}
      {entries && toBeat !== null && (
        <h3>Choose one entry. The marks to&nbsp;beat:&nbsp;{toBeat}</h3>
      )}
      <ul className="cards roomy">
        {entries?.map(({ batch, score, wins }) => (
          <li key={batch.id} className="card media fete-entry">
            <Goods batch={batch} />
            <CommandButton
              primary={wins}
              confirm={wins ? undefined : LOSING}
              command={{ type: 'enterShowdown', batchId: batch.id }}
            >
              Enter: {score}
            </CommandButton>
          </li>
        ))}
      </ul>
      <ShowdownCard />
      {entries && <Nobbling />}
    </Panel>
  );
}
