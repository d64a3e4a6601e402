import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatList, formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { EMPLOYEES } from '../../../content/people/staff';
import { BASES } from '../../../content/products/bases';
import { valueOf } from '../../../sim/mixing/products';
import { menuFrom } from '../../../sim/people/menu';
import { basesFor } from '../../../sim/people/staff';
import type { Employee } from '../../../sim/state/state';
import { placeName, recipeName } from '../../../text/names';
import { sendCommand, useGame } from '../../store';

type Orders = Pick<Employee, 'propertyId' | 'baseId' | 'recipeIds'>;

interface RotaProps {
  baseId: string;
  recipeIds: readonly number[];
  onChange(recipeIds: number[]): void;
}

function OwnChoice(): ReactNode {
  const names = useGame((state) => menuFrom(state, state.recipes).map(recipeName));
  return (
    <p className="aside">
      <b>Chooses from your journal,</b> by the crazes and what is short in the stash. On the menu:{' '}
      {formatList(names)}.
    </p>
  );
}

function Rota({ baseId, recipeIds, onChange }: RotaProps): ReactNode {
  const recipes = useGame((state) => state.recipes)
    .map((recipe) => ({
      ...recipe,
      name: recipeName(recipe),
      value: valueOf({ baseId, effects: recipe.effects }),
    }))
    .sort((a, b) => Number(b.starred) - Number(a.starred) || b.value - a.value);
  if (recipes.length === 0) {
    return <p>Your journal has no recipes yet. Mix one, or note one down from its planner.</p>;
  }
  return (
    <>
      {recipeIds.length === 0 ? (
        <OwnChoice />
      ) : (
        <Button onClick={() => onChange([])}>Let them choose</Button>
      )}
      <div className="chips">
        {recipes
          .filter(({ id }) => recipeIds.includes(id))
          .map(({ id, name }) => (
            <button
              key={id}
              type="button"
              className="chip staff-recipe"
              aria-label={`Stop mixing ${name}`}
              onClick={() => onChange(recipeIds.filter((other) => other !== id))}
            >
              {name} <X aria-hidden size={14} />
            </button>
          ))}
      </div>
      <select
        aria-label="Add a recipe"
        hidden={recipes.every(({ id }) => recipeIds.includes(id))}
        value=""
        onChange={(event) => onChange([...recipeIds, Number(event.target.value)])}
      >
        <option value="">
          {recipeIds.length === 0 ? 'Give a recipe instead…' : 'Add a recipe…'}
        </option>
        {recipes
          .filter(({ id }) => !recipeIds.includes(id))
          .map(({ id, name, value, starred }) => (
            <option key={id} value={id}>
              {name}, {formatMoney(value)}
              {starred && ' (starred)'}
            </option>
          ))}
      </select>
    </>
  );
}

export function Duties({ employeeId, duties }: { employeeId: string; duties: Orders }): ReactNode {
  const { properties, bases } = useGame((state) => ({
    properties: state.properties.map(({ id }) => id),
    bases: basesFor(state, employeeId),
  }));
  const change = (orders: Partial<Orders>): void => {
    sendCommand({
      type: 'assign',
      employeeId,
      ...duties,
      ...orders,
      recipeIds: [...(orders.recipeIds ?? duties.recipeIds)],
    });
  };
  return (
    <div className="staff-duties">
      {properties.length > 1 && (
        <select
          aria-label="Works at"
          value={duties.propertyId}
          onChange={(event) => change({ propertyId: event.target.value })}
        >
          {properties.map((id) => (
            <option key={id} value={id}>
              {placeName(id)}
            </option>
          ))}
        </select>
      )}
      {bases.length > 1 && (
        <select
          aria-label="Works on"
          value={duties.baseId ?? ''}
          onChange={(event) => change({ baseId: event.target.value || null })}
        >
          <option value="">Best base</option>
          {bases.map((id) => (
            <option key={id} value={id}>
              {BASES.get(id).name}
            </option>
          ))}
        </select>
      )}
      {EMPLOYEES.get(employeeId).role === 'mixer' && (
        <Rota
          baseId={duties.baseId ?? bases.at(-1) ?? ''}
          recipeIds={duties.recipeIds}
          onChange={(recipeIds) => change({ recipeIds })}
        />
      )}
    </div>
  );
}
