import { BookmarkPlus, FlipHorizontal2, FlipVertical2, RotateCw, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { formatCount, formatList } from '../../../../core/format';
import { useHints } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { costOf } from '../../sim/queries';
import { capitalised, itemName, recipeName } from '../../text/names';
import { LayoutPicture } from '../blueprints/LayoutPicture';
import { mirrorHeld } from '../building/edits';
import { layoutOf, turnedTool, type PlaceTool, type StampTool, type Tool } from '../building/tool';
import { holdTool, openBook, useGame, useGameState, useUi } from '../game-view';
import { withKey } from '../input/controls';
import { GoodsList } from '../parts/GoodsList';
import { Variants } from './Variants';

const EDIT_TEXTS = {
  remove: 'Drag over what should go. It is all refunded, with what it holds.',
  copy: 'Drag over what you want a copy of.',
  cut: 'Drag over what you want to move.',
  tie: 'Choose the building that this sensor should switch on and off.',
  upgrade:
    'Drag over belts, bridges and wells, to raise each by a tier. What they carry stays on them.',
  survey: 'Drag over part of the factory, to see what it could make and what holds it back.',
  pipette: 'Choose a building, to take up another just like it.',
};

function describeTool(tool: Tool): { name: string; description: string } {
  if (tool.kind === 'place' && tool.mine) {
    return {
      name: 'Mine',
      description:
        'Pairs of extractors on one line, at this price a pair. Set it on a deposit, or drag across one.',
    };
  }
  if (tool.kind === 'place') {
    const { name, description } = BUILDINGS.get(tool.type);
    const { recipe } = tool.settings;
    return {
      name: recipe ? `${name} for ${recipeName(recipe)}` : name,
      description,
    };
  }
  if (tool.kind === 'settings') {
    const { recipe = tool.template?.recipe, item, frequency } = tool.settings;
    const subject = recipe ? recipeName(recipe) : item ? itemName(item) : frequency;
    return {
      name: `${BUILDINGS.get(tool.type).name} settings${subject ? `: ${subject}` : ''}`,
      description: 'Choose others of its kind, or drag over them, to set them the same way.',
    };
  }
  if (tool.kind !== 'stamp') {
    return { name: capitalised(tool.kind), description: EDIT_TEXTS[tool.kind] };
  }
  if (!tool.template) {
    return { name: tool.name, description: `${formatCount(tool.layout.length, 'thing')}.` };
  }
  const { inputs, frequencies } = RECIPES.get(tool.template.recipe);
  const goods = Object.keys(inputs).map((item) => itemName(item));
  const needs = `Belt ${formatList(goods)} to its focus`;
  const mana =
    frequencies.length > 1
      ? `${formatList(frequencies)} mana to its runes, each by itself`
      : `${frequencies[0]} mana to one of its runes`;
  return { name: tool.name, description: `${needs}, and bring ${mana}.` };
}

/** What is in hand: its price, its settings, and the ways to turn it. */
export function HeldTool(): ReactNode {
  const game = useGame();
  useHints();
  const tool = useUi((ui) => ui.tool);
  const lineWaits = useUi((ui) => ui.lineWaits);
  if (!tool) {
    return null;
  }
  const { name, description } = describeTool(tool);
  const isLayout = tool.kind === 'stamp' && !tool.template;
  const turns =
    isLayout || (tool.kind === 'place' && (tool.mine || BUILDINGS.get(tool.type).rotatable));

  return (
    <div className="panel held" data-layout={isLayout || undefined}>
      {turns && <HeldPicture tool={tool} />}
      <div className="held-text">
        <b>{name}</b> {(tool.kind === 'place' || tool.kind === 'stamp') && <Price tool={tool} />}
        <p aria-live="polite" data-waiting={lineWaits || undefined}>
          {lineWaits ? 'Now choose where it ends, however far off.' : description}
        </p>
      </div>
      <div className="held-actions">
        {tool.kind === 'place' && <Variants tool={tool} />}
        {turns && (
          <Button
            icon={RotateCw}
            aria-label={withKey('Rotate', 'rotate')}
            onClick={() => holdTool(game, turnedTool(tool, true))}
          />
        )}
        {isLayout && (
          <>
            <Button
              icon={FlipVertical2}
              aria-label={withKey('Mirror', 'mirror')}
              onClick={() => mirrorHeld(game, false)}
            />
            <Button
              icon={FlipHorizontal2}
              aria-label={withKey('Flip', 'flip')}
              onClick={() => mirrorHeld(game, true)}
            />
            <Button
              icon={BookmarkPlus}
              aria-label={withKey('Keep as a blueprint', 'blueprints')}
              onClick={() => openBook(game, 'blueprints')}
            />
          </>
        )}
        <Button
          icon={X}
          title={withKey('Put it down', 'back')}
          onClick={() => holdTool(game, null)}
        >
          Done
        </Button>
      </div>
    </div>
  );
}

/** A finger has no ghost until it comes down, so this is all that shows which way round the thing is. */
function HeldPicture({ tool }: { tool: PlaceTool | StampTool }): ReactNode {
  const layout = useMemo(() => layoutOf(tool), [tool]);
  const size = tool.kind === 'stamp' ? 68 : 36;
  return (
    <div className="held-picture">
      <LayoutPicture layout={layout} size={size} width={size} />
    </div>
  );
}

function Price({ tool }: { tool: PlaceTool | StampTool }): ReactNode {
  const { goods, lacking } = useGameState((state) => {
    const cost = Object.entries(costOf(state, layoutOf(tool)));
    return {
      goods: cost,
      lacking: cost
        .filter(([item, count]) => count > (state.stock[item] ?? 0))
        .map(([item]) => item),
    };
  });
  return <GoodsList goods={goods} lacking={lacking} />;
}
