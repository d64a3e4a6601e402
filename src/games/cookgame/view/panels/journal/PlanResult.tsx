import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, formatMoney, formatNumber } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { recipeFor } from '../../../sim/mixing/journal';
import { costOf, sameEffects, valueOf } from '../../../sim/mixing/products';
import type { Found } from '../../../sim/mixing/search';
import { effectsOf } from '../../../sim/new-town/tables';
import { recipeName } from '../../../text/names';
import { EffectChips } from '../../art/EffectChip';
import { Goo } from '../../art/Goo';
import { useGame, useSession } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';
import { Steps } from './Steps';
import type { Planning } from './use-planner';

interface Props {
  planning: Planning;
  baseId: string;
  /** How many rules the planner can draw on. */
  rules: number;
  onCancel(): void;
}

function Suggestion({ found, baseId }: { found: Found; baseId: string }): ReactNode {
  const { additives: additiveIds, effects } = found;
  const actual = effectsOf(useSession().state, additiveIds);
  const noted = useGame((state) => {
    const recipe = recipeFor(state, actual);
    return recipe?.starred ? recipeName(recipe) : null;
  });
  return (
    <>
      <div className="media">
        <Goo baseId={baseId} effects={effects} size={160} alive />
        <p className="aside">
          <span className="figure good journal-prize">
            {formatMoney(valueOf({ baseId, effects }))}
          </span>{' '}
          a unit
          <br />
          Additives cost {formatMoney(costOf(additiveIds))} a tub
        </p>
      </div>
      <EffectChips ids={effects} />
      <Steps additiveIds={additiveIds} />
      {!sameEffects(actual, effects) && (
        <p className="aside">
          The page is fizzing. A rule that you have not met would change this: mix it to find out.
        </p>
      )}
      {noted ? (
        <p className="good">Starred in your journal as {noted}.</p>
      ) : (
        <CommandButton
          primary
          icon={NotebookPen}
          command={{ type: 'noteRecipe', baseId, additiveIds }}
        >
          Note it in the journal
        </CommandButton>
      )}
    </>
  );
}

export function PlanResult({ planning, baseId, rules, onCancel }: Props): ReactNode {
  switch (planning.phase) {
    case 'idle':
      return (
        <div className="journal-waiting">
          <Goo baseId={baseId} size={120} alive />
          <p className="aside">
            The planner tries every recipe, using the {formatCount(rules, 'rule')} that you know.
            Discover more and it gets cleverer.
          </p>
        </div>
      );
    case 'searching': {
      const { step, share, sets } = planning.progress;
      return (
        <>
          <Gauge label={`Step ${step} of ${planning.depth}`} share={share} color="var(--lilac)" />
          <p className="aside">{formatNumber(sets)} mixtures imagined so far.</p>
          <Button onClick={onCancel}>Cancel</Button>
        </>
      );
    }
    case 'failed':
      return <p className="bad">{planning.reason}</p>;
    case 'done':
      return planning.found?.additives.length ? (
        <Suggestion found={planning.found} baseId={baseId} />
      ) : (
        <p className="empty">
          Nothing that you know does all of that. Allow more steps, ask for less, or learn more
          rules.
        </p>
      );
  }
}
