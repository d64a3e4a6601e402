import { Fragment, type ReactNode } from 'react';
import { formatCount, formatNumber } from '../../../../core/format';
import { ShareButton } from '../../../../shell/sharing/ShareButton';
import { Button } from '../../../../shell/ui/Button';
import { CONTRACTS, DEEPS, RARE_GOODS, STUDIES } from '../../content/contracts';
import { RECIPES } from '../../content/recipes';
import { PORTAL } from '../../content/tuning';
import { costOfStudy, sealsOf } from '../../sim/contracts/contracts';
import { areContractsOpen } from '../../sim/contracts/opening';
import { contractAt } from '../../sim/contracts/terms';
import { grown, square } from '../../sim/map/geometry';
import { firstLacking } from '../../sim/goods/ledger';
import { isUnlocked } from '../../sim/queries';
import { contractTitle } from '../../text/contracts';
import { itemName } from '../../text/names';
import { itemArt } from '../art/items';
import { RecipeLine } from '../books/RecipeLine';
import { sendCommand, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Icon } from '../parts/Icon';
import { Picture } from '../parts/Picture';
import { formatSustained } from '../play/records';
import { unlockedBy } from '../research/unlocks';
import { GATE_MIDDLE } from '../scene/animations';
import './contracts.css';
import { BendNote, ContractProgress } from './ContractTerms';

const COMING = 2;

export function ContractsBook(): ReactNode {
  const game = useGame();
  const { seed } = game.session.state;
  const { open, filled, signed, best } = useGameState((state) => ({
    open: areContractsOpen(state),
    filled: state.contracts.filled,
    signed: state.contracts.samples !== null,
    best: state.contracts.bestPerMinute,
  }));
  const contract = contractAt(seed, filled);
  const { from, full } = RARE_GOODS[contract.rare]!;
  if (!open) {
    return (
      <Book title="Contracts" className="narrow">
        <p className="illuminated">
          The other side has made no offer yet. It will, once the walker has crossed and the gate
          has traded.
        </p>
      </Book>
    );
  }
  return (
    <Book title="Contracts">
      <div className="contracts">
        <section className="shell-column" aria-label="The contract">
          <header className="contract-head">
            <Picture art={itemArt(contract.wonder)} size={60} />
            <div>
              <p className="rubric">
                Contract {filled + 1} · {signed ? 'signed' : 'on offer'}
              </p>
              <h3>{contractTitle(contract)}</h3>
              <p className="aside">
                Held for {CONTRACTS.heldSeconds / 60} minutes, from goods drawn and made in that
                time. No deadline.
              </p>
            </div>
          </header>
          <RecipeLine recipe={RECIPES.get(contract.wonder)} />
          <BendNote contract={contract} />
          <ContractProgress />
          {signed && (
            <Button
              confirm={{
                title: 'Withdraw from this contract?',
                message:
                  'The law unbends. The contract stays on offer, and its three minutes begin again when you sign.',
                action: 'Withdraw',
              }}
              onClick={() => sendCommand(game, { type: 'contract', signed: false })}
            >
              Withdraw
            </Button>
          )}
          <h3 className="rubric">After it</h3>
          <ol className="coming-contracts">
            {Array.from({ length: COMING }, (_, later) => contractAt(seed, filled + 1 + later)).map(
              (coming) => (
                <li key={coming.index}>
                  <Picture art={itemArt(coming.wonder)} size={24} /> {contractTitle(coming)}{' '}
                  <i className="aside">
                    {coming.bend.name}
                    {coming.scarce && `; a dearth of ${itemName(coming.scarce)}`}
                  </i>
                </li>
              ),
            )}
          </ol>
        </section>
        <section className="shell-column" aria-label="The deeps">
          <h3>Fishing the deeps</h3>
          <p className="deeps-lesson">
            Only the gate has {itemName(contract.rare)}, and only when entropy is over {from}; it
            comes best at {full}. Asking for it stirs up entropy, more or less with the tide. At{' '}
            {PORTAL.entropyLimit} a land is <b>disturbed</b>, and nothing rare comes until{' '}
            {DEEPS.concordsToCalm} concords have calmed it. A sensor on the gate can stop it short
            of that.
          </p>
          <RecipeLine recipe={RECIPES.get('concord')} />
          <Studies />
          {best > 0 && (
            <div className="book-head">
              <p className="rubric">Your best: {formatSustained(best)}</p>
              <ShareButton
                result={{
                  title: 'Beyond the gate',
                  score: formatSustained(best),
                  line: `${formatCount(filled, 'contract')} filled for the other side.`,
                  drawPicture: () => game.photograph(grown(square(GATE_MIDDLE, 0), 10)),
                }}
              />
            </div>
          )}
        </section>
      </div>
    </Book>
  );
}

function Studies(): ReactNode {
  const game = useGame();
  const { seals, knowsParadox, rows } = useGameState((state) => ({
    seals: sealsOf(state),
    knowsParadox: isUnlocked(state, 'recipes', 'paradox'),
    rows: STUDIES.all.map(({ id }) => ({
      id,
      level: state.contracts.studies[id] ?? 0,
      cost: Object.entries(costOfStudy(state, id)),
      affordable: sealsOf(state) > 0 && !firstLacking(state.stock, costOfStudy(state, id)),
    })),
  }));
  return (
    <>
      <h3>
        Paradox studies{' '}
        <i className="aside">{formatCount(seals, 'seal')} to spend; each contract gives one</i>
      </h3>
      {!knowsParadox && (
        <p className="aside">
          A study also takes paradoxes, which are learnt from{' '}
          {unlockedBy('recipes', 'paradox')?.name}.
        </p>
      )}
      <ul className="studies">
        {rows.map(({ id, level, cost, affordable }) => {
          const { name, description } = STUDIES.get(id);
          return (
            <li key={id}>
              <p>
                <b>
                  {name}
                  {level > 0 && ` ${level}`}.
                </b>{' '}
                {description}
              </p>
              <Button
                primary={affordable}
                aria-label={`Study ${name}`}
                onClick={() => sendCommand(game, { type: 'study', study: id })}
              >
                <Icon name="wax-seal" size={20} />1
                {cost.map(([item, count]) => (
                  <Fragment key={item}>
                    <Picture art={itemArt(item)} size={20} />
                    {formatNumber(count)}
                  </Fragment>
                ))}
              </Button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
