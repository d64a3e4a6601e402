import { Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { FREQUENCIES, RUNE_NAMES, RUNES } from '../../content/runes';
import type { Settings } from '../../sim/commands';
import { isUnlocked } from '../../sim/queries';
import { capitalised } from '../../text/names';
import { itemArt } from '../art/items';
import { frequencyArt, runeArt } from '../art/mana';
import { goodsForHatch } from '../building/hatch-line';
import type { PlaceTool } from '../building/tool';
import { contains } from '../camera/areas';
import { holdTool, useGame, useGameState } from '../game-view';
import { Picture } from '../parts/Picture';
import { useSlowState } from '../parts/use-slow-state';

/** The kinds that the building in hand comes in. A gamepad comes first to those that have no button of their own. */
export function Variants({ tool }: { tool: PlaceTool }): ReactNode {
  const game = useGame();
  const { frequency, rune, span } = tool.settings;
  const { reach, role } = BUILDINGS.get(tool.type);
  const known = useGameState((state) =>
    FREQUENCIES.filter((id) => isUnlocked(state, 'frequencies', id)),
  );
  const set = (settings: Settings): void =>
    holdTool(game, { ...tool, settings: { ...tool.settings, ...settings } });
  return (
    <>
      {frequency &&
        known.map((each) => (
          <Button
            key={each}
            aria-pressed={each === frequency}
            onClick={() => set({ frequency: each })}
          >
            <Picture art={frequencyArt(each)} size={22} />
            {capitalised(each)}
          </Button>
        ))}
      {rune &&
        RUNES.map((each) => (
          <Button key={each} aria-pressed={each === rune} onClick={() => set({ rune: each })}>
            <Picture art={runeArt(each)} size={22} />
            {RUNE_NAMES[each]}
          </Button>
        ))}
      {role === 'extractor' && <MineSwitch tool={tool} />}
      {role === 'hatch' && <HatchGoods tool={tool} />}
      {span && (
        <Button onClick={() => set({ span: span < reach ? span + 1 : 2 })}>
          Over {formatCount(span - 1, 'tile')}
        </Button>
      )}
    </>
  );
}

function MineSwitch({ tool }: { tool: PlaceTool }): ReactNode {
  const game = useGame();
  const isKnown = useGameState((state) => isUnlocked(state, 'buildings', 'merger'));
  return (
    isKnown && (
      <Button
        icon={Rows3}
        data-first
        aria-pressed={tool.mine === true}
        onClick={() => holdTool(game, { ...tool, mine: !tool.mine })}
      >
        Whole mine
      </Button>
    )
  );
}

function HatchGoods({ tool }: { tool: PlaceTool }): ReactNode {
  const game = useGame();
  const { item: chosen } = tool.settings;
  const lacking = useSlowState((state) => {
    const sight = game.camera.visibleArea();
    return goodsForHatch(
      state,
      [...state.works].filter((each) => contains(sight, each)),
    );
  });
  return [...new Set([...lacking, ...(chosen ? [chosen] : [])])].sort().map((item) => (
    <Button
      key={item}
      data-first
      aria-label={ITEMS.get(item).name}
      title={ITEMS.get(item).name}
      aria-pressed={item === chosen}
      onClick={() => holdTool(game, { ...tool, settings: item === chosen ? {} : { item } })}
    >
      <Picture art={itemArt(item)} size={26} />
    </Button>
  ));
}
