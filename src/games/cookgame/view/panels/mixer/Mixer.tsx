import { Minus, Package, Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { XP } from '../../../content/tuning';
import { needsPractice, tallyOf } from '../../../sim/career/accounts';
import { hasLuxury } from '../../../sim/career/perks';
import { mostTubs, previewMix, type MixPreview } from '../../../sim/mixing/workbench';
import { notAtStation } from '../../../sim/production/stations';
import type { Batch } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { packableTubs } from '../../../sim/stock/packing';
import { basketFor } from '../../../sim/stock/routines';
import { isOnSale } from '../../../sim/stock/shops';
import { currentGoal } from '../../../text/guide/goals';
import { batchName } from '../../../text/names';
import { whyNot } from '../../../text/rejections';
import { ItemArt } from '../../art/ItemArt';
import { playEffect, type SoundEffect } from '../../sound/effects';
import { closePanel, useGame, useSession } from '../../store';
import { BigAction } from '../kit/BigAction';
import { leadTo, lessonOf } from '../lesson';
import { PigeonPost } from '../shop/PigeonPost';
import { Conveyor, usePacking } from '../stations/Conveyor';
import { Bowl } from './Bowl';
import { Brief } from './Brief';
import { MixOnly } from './MixOnly';
import { Pantry } from './Pantry';
import { Shelf } from './Shelf';
import { Steps } from './Steps';
import { useWantsOneTub } from './use-brief';
import './mixer.css';

const MOST_STEPS = 12;

function soundOf({ steps }: MixPreview): SoundEffect {
  const kinds = steps.at(-1)?.changes.map(({ kind }) => kind) ?? [];
  return kinds.includes('transformed') ? 'transform' : kinds.includes('dropped') ? 'drop' : 'plop';
}

/** With nothing in the bowl, the way on: to the packer at first, and later straight into bags. */
function Onward({ batch }: { batch: Batch }): ReactNode {
  const command = { type: 'pack', batchId: batch.id, tubs: batch.amount } as const;
  const practised = useGame((state) => tallyOf(state, 'packs') > 0);
  const packable = useGame((state) => whyNot(state, command) === null);
  const mixed = batch.effects.length > 0;
  return mixed && practised && packable ? (
    <BigAction command={command}>
      <Package aria-hidden size={18} /> Pack {formatCount(batch.amount, 'tub')}
    </BigAction>
  ) : (
    <Button
      className={`shell-button big grow ${mixed && !practised ? 'beckons' : ''}`}
      ref={mixed && !practised ? leadTo : undefined}
      data-first
      onClick={closePanel}
    >
      Done
    </Button>
  );
}

interface LastMix {
  mixes: number;
  discoveries: string[];
  mixedId?: number;
}

/** Counts the mixes made while the panel is open, and tells what the last one taught. */
function useMixes(onMixed: (batchId: number) => void): LastMix {
  const session = useSession();
  const [last, setLast] = useState<LastMix>({ mixes: 0, discoveries: [] });
  useEffect(() => {
    const { state } = session;
    let known = { recipes: state.recipes.length, rules: state.knownRules.length };
    return session.onEvent((event) => {
      if (event.type === 'mixed') {
        const rules = state.knownRules.length - known.rules;
        const discoveries = [
          ...(state.recipes.length > known.recipes ? ['New recipe!'] : []),
          ...(rules > 0 ? [formatCount(rules, 'new rule'), `+${rules * XP.perRule} XP`] : []),
        ];
        known = { recipes: state.recipes.length, rules: state.knownRules.length };
        setLast(({ mixes }) => ({ mixes: mixes + 1, discoveries, mixedId: event.batchId }));
        onMixed(event.batchId);
      }
    });
  }, [session, onMixed]);
  return last;
}

function Bench({ tubs }: { tubs: readonly [Batch, ...Batch[]] }): ReactNode {
  const session = useSession();
  const [chosenId, choose] = useState(tubs[0].id);
  const [queue, setQueue] = useState<readonly string[]>([]);
  const [pointedAt, pointAt] = useState<string | null>(null);
  const [chosenLimit, setLimit] = useState<number | null>(null);
  const { mixes, discoveries, mixedId } = useMixes(choose);
  const chosen = tubs.find(({ id }) => id === chosenId);
  const batch = chosen ?? tubs[0];
  // Staff take from the same tubs, and what was meant for one must not go into another.
  const taken = !chosen && queue.length > 0;
  const preview = useGame((state) =>
    previewMix(state, batch, pointedAt ? [...queue, pointedAt] : queue),
  );
  const wantsOne = useWantsOneTub(useGame((state) => previewMix(state, batch, queue).effects));
  const limit = chosenLimit ?? (wantsOne ? 1 : Infinity);
  const name = useGame((state) =>
    batchName(state, { baseId: batch.baseId, effects: [...preview.effects] }),
  );
  const { most, routine, price } = useGame((state) => {
    const practised = !needsPractice(state, 'mixes') && !notAtStation(state, 'packer');
    const orders =
      practised && hasLuxury(state, 'pigeon') && queue.every((id) => isOnSale(state, id));
    const atMost = orders ? packableTubs(state, batch) : mostTubs(state, batch, queue);
    return {
      most: atMost,
      routine: practised,
      price: orders ? basketFor(state, queue, Math.max(1, Math.min(atMost, limit)), true).price : 0,
    };
  });
  const lesson = useGame(lessonOf);
  const hintedId = useGame((state) => currentGoal(state).additiveId);
  const count = Math.max(1, Math.min(most, limit));

  const fill = (additiveIds: readonly string[]): void => {
    choose(taken ? chosenId : batch.id);
    playEffect(soundOf(previewMix(session.state, batch, additiveIds)));
    setQueue(additiveIds.slice(0, MOST_STEPS));
    pointAt(null);
  };

  const job = { batchId: batch.id, additiveIds: [...queue], tubs: count };
  return (
    <>
      <Brief effects={preview.effects} />
      <div className="mixer">
        <Pantry
          tubs={tubs}
          chosen={batch}
          pressedId={taken ? null : batch.id}
          effects={preview.effects}
          onChoose={choose}
          onFollow={fill}
        />
        <Bowl
          batch={batch}
          preview={preview}
          queue={queue}
          mixes={mixes}
          discoveries={batch.id === mixedId ? discoveries : []}
          caption={preview.isNew ? 'Something new!' : name}
        />
        <Shelf
          batch={batch}
          queue={queue}
          ordersAhead={routine}
          beckoningId={lesson[queue.length] ?? (queue.at(-1) === hintedId ? undefined : hintedId)}
          onPoint={pointAt}
          onPick={(id) => fill([...queue, id])}
        />
        <div className="mixer-controls">
          <Steps steps={preview.steps.slice(0, queue.length)} onChange={fill} />
          <div className="row">
            {taken ? (
              <p className="bad" role="alert">
                Your staff have taken that tub. Choose another.
              </p>
            ) : queue.length === 0 ? (
              <Onward batch={batch} />
            ) : (
              <>
                <Button
                  icon={Minus}
                  aria-label="One tub fewer"
                  disabled={count <= 1}
                  onClick={() => setLimit(count - 1)}
                />
                <Button
                  icon={Plus}
                  aria-label="One tub more"
                  disabled={count >= most}
                  onClick={() => setLimit(count + 1)}
                />
                {routine && <MixOnly mix={{ type: 'mix', ...job }} onDone={() => setQueue([])} />}
                <BigAction
                  command={{ type: routine ? 'make' : 'mix', ...job }}
                  beckons={queue.length === lesson.length}
                  onDone={() => setQueue([])}
                >
                  {routine ? 'Make and pack' : 'Mix'} {routine ? count : formatCount(count, 'tub')}
                  {price > 0 && `, ${formatMoney(price)}`}
                </BigAction>
              </>
            )}
          </div>
        </div>
      </div>
    </>
  );
}

/** The button that had the focus has gone, and Enter should still do the obvious thing. */
function takeFocus(button: HTMLButtonElement | null): void {
  button?.focus();
}

export function Mixer(): ReactNode {
  const [first, ...others] = useGame((state) => batchesOf(state, 'tub'));
  const packing = usePacking();
  if (first) {
    return <Bench tubs={[first, ...others]} />;
  }
  return packing.run > 0 ? (
    <>
      <Conveyor packing={packing} />
      <Button primary ref={takeFocus} className="shell-button big" onClick={closePanel}>
        Go and sell
      </Button>
    </>
  ) : (
    <div className="spotlight">
      <ItemArt id="mixer" size={120} />
      <h3>The bowl is empty</h3>
      <p>Buy a tub at a shop, or make your own, and bring some additives.</p>
      <PigeonPost />
      <Button primary data-first onClick={closePanel}>
        Done
      </Button>
    </div>
  );
}
