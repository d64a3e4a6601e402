import { Hammer, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, pluralForm } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { ITEMS, type Goods } from '../../content/items';
import { BROUGHT_IN, type PlanStep } from '../../sim/planning/production-plan';
import { waysTo } from '../../sim/planning/ways';
import { isUnlocked } from '../../sim/queries';
import { madeLastMinute } from '../../sim/research/orders';
import { itemName } from '../../text/names';
import { formatRate, stepNeeds, wayName, wayPlace } from '../../text/planning';
import { itemArt } from '../art/items';
import { makersOf } from '../books/recipe-entries';
import { wayArt } from '../books/way-art';
import { takeForRecipe } from '../building/shelves';
import { goToDeposit } from '../camera/travel';
import { useGame, useGameState } from '../game-view';
import { GoodsList } from '../parts/GoodsList';
import { Picture } from '../parts/Picture';
import { unlockedBy } from '../research/unlocks';

interface StepProps {
  step: PlanStep;
  isTarget: boolean;
  onChooseWay(item: string, way: string): void;
}

function Flow({ verb, goods }: { verb: string; goods: Goods }): ReactNode {
  return (
    Object.keys(goods).length > 0 && (
      <div className="plan-flow">
        {verb} <GoodsList goods={Object.entries(goods)} />
      </div>
    )
  );
}

export function StepRow({ step, isTarget, onChooseWay }: StepProps): ReactNode {
  const game = useGame();
  const { way, item, perMinute, machines, toBuild, belts } = step;
  const { name } = ITEMS.get(item);
  const { owned, made, locked } = useGameState((state) => ({
    owned: makersOf(state, way.id).length,
    made: madeLastMinute(state, item),
    locked: way.kind === 'recipe' && !isUnlocked(state, 'recipes', way.id),
  }));
  return (
    <li>
      <p className="plan-good">
        <Picture art={itemArt(item)} size={34} />
        <span>
          <b>
            {formatRate(perMinute)} {itemName(item)}
          </b>
          <small>
            {belts > 0 ? `${formatRate(belts)} ${pluralForm(belts, 'belt')}` : 'by duct'}
            {made > 0 && `; you make ${formatNumber(made)}`}
          </small>
        </span>
      </p>
      <p className="plan-machines">
        <Picture art={wayArt(way)} size={44} />
        {toBuild > 0 && (
          <span>
            <b>× {formatNumber(toBuild)}</b>
            <small>
              {formatRate(machines)} busy{owned > 0 && `; you have ${owned}`}
            </small>
          </span>
        )}
      </p>
      <div className="plan-way">
        <select
          aria-label={`The way to ${itemName(item)}`}
          value={way.id}
          onChange={({ target }) => onChooseWay(item, target.value)}
        >
          {waysTo(item).map((each) => (
            <option key={each.id} value={each.id}>
              {wayName(each)}: {wayPlace(each)}
            </option>
          ))}
          {!isTarget && <option value={BROUGHT_IN}>Brought from elsewhere</option>}
        </select>
        <Flow verb="Takes" goods={step.takes} />
        <Flow verb="Also gives" goods={step.leaves} />
        <small>
          {[
            ...stepNeeds(step),
            ...(locked ? [`Learnt from ${unlockedBy('recipes', way.id)?.name}.`] : []),
          ].join(' ')}
        </small>
      </div>
      {way.kind === 'deposit' && (
        <Button
          icon={MapPin}
          aria-label={`Find: ${name}`}
          onClick={() => goToDeposit(game, item)}
        />
      )}
      {way.kind === 'recipe' && !locked && !game.session.spectating && (
        <Button
          icon={Hammer}
          aria-label={`Build: ${wayName(way)}`}
          onClick={() => takeForRecipe(game, way.id)}
        />
      )}
    </li>
  );
}
