import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { RECIPES } from '../../content/recipes';
import { TEMPLATES } from '../../content/runes';
import type { Point } from '../../sim/map/geometry';
import { isUnlocked } from '../../sim/queries';
import { runesAround } from '../building/tool';
import { sendCommand, useGame, useGameState } from '../game-view';
import { Picture } from '../parts/Picture';
import { recipeArt } from '../research/unlocks';

/** Sets a template's runes around a focus that already stands. */
export function CircleChooser({
  focus,
  chosen,
}: {
  focus: Point;
  chosen: string | undefined;
}): ReactNode {
  const game = useGame();
  const templates = useGameState((state) =>
    TEMPLATES.filter(({ recipe }) => isUnlocked(state, 'recipes', recipe)).sort(
      (a, b) => a.size - b.size,
    ),
  );
  return (
    <div role="group" aria-label="Circle">
      <h3 className="rubric">Set the runes for</h3>
      <div className="choices">
        {templates.map((template) => (
          <Button
            key={template.recipe}
            aria-pressed={template.recipe === chosen}
            onClick={() =>
              sendCommand(game, { type: 'build', placements: runesAround(focus, template) })
            }
          >
            <Picture art={recipeArt(template.recipe)} size={24} />
            {RECIPES.get(template.recipe).name}
          </Button>
        ))}
      </div>
    </div>
  );
}
