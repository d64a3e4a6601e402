import { Paintbrush, Pipette, RotateCw, Trash2, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import type { Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { buildingAt, lawView } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { describe } from '../../text/description';
import { capitalised } from '../../text/names';
import { describeStatus } from '../../text/status';
import { RecipeLine } from '../books/RecipeLine';
import {
  emptyWholeLine,
  hasSettingsToCopy,
  takeCopyOf,
  takeSettingsOf,
  turnBuilding,
} from '../building/edits';
import { sendCommand, useGame, useGameState } from '../game-view';
import { glideIntoClear, isInClear } from '../hud/clear-space';
import { GoodsList } from '../parts/GoodsList';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import { usePadFocus } from '../parts/use-pad-focus';
import { PortalReadout } from '../portal/PortalReadout';
import { slotArt } from '../scene/thumbnails';
import { ChoiceRow } from './ChoiceRow';
import { CircleChooser } from './CircleChooser';
import { GateReadout } from './GateReadout';
import './inspector.css';
import { SensorReadout } from './SensorReadout';
import { TwinReadout } from './TwinReadout';

interface Reading extends ReturnType<typeof describe> {
  typeId: string;
  status: { kind: string; reason: string };
  /** Emptying is the way out of its trouble, and not mere tidying. */
  clogged: boolean;
  recipe: string | undefined;
  twinned: boolean;
  /** Its readout is on screen already in the scenario. */
  trading: boolean;
  rising: boolean;
}

function readBuilding(state: ReadonlyState, { x, y }: Point): Reading | null {
  const building = buildingAt(state, x, y);
  if (!building) {
    return null;
  }
  const { kind, code, reason } = describeStatus(state, building);
  const { id, role } = building.type;
  const rising = role === 'gate' && state.victoryTick === null;
  return {
    ...describe(state, building),
    typeId: id,
    status: { kind, reason },
    clogged: code === 'wrong-item' || code === 'jammed',
    recipe: building.recipe?.id,
    twinned: lawView(state, building).twin !== undefined,
    trading: (role === 'portal' || role === 'gate') && !rising && state.mode !== 'portal',
    rising,
  };
}

/** All that can be read of one building, and all that can be done to it. */
export function Inspector({ at }: { at: Point }): ReactNode {
  const game = useGame();
  const panel = usePadFocus();
  const reading = useGameState((state) => readBuilding(state, at));
  useEffect(() => {
    const building = buildingAt(game.session.state, at.x, at.y);
    if (building && !isInClear(game.camera, footprint(building))) {
      glideIntoClear(game.camera, footprint(building));
    }
  }, [game, at]);
  if (!reading) {
    return null;
  }
  const { status, recipe, contents, gauges, choices, actions } = reading;
  const type = BUILDINGS.get(reading.typeId);
  const remedies = actions.filter(({ id }) => id !== 'empty' || reading.clogged);
  const settings = choices.map((choice) => <ChoiceRow key={choice.key} at={at} choice={choice} />);
  const actionButton = (action: Reading['actions'][number]): ReactNode => (
    <Button
      key={action.id}
      primary={remedies.includes(action)}
      onClick={() => sendCommand(game, { type: 'act', ...at, action: action.id })}
    >
      {action.label}
    </Button>
  );

  return (
    <section ref={panel} className="panel inspector" aria-label="Inspector" data-holds-gamepad>
      <header>
        <Picture art={slotArt(type.id)} size={46} />
        <h2>{type.name}</h2>
        <Button
          className="inspector-close"
          icon={X}
          aria-label="Close the inspector"
          data-back
          onClick={() => game.ui.setState({ inspected: null })}
        />
      </header>
      <p className="status" data-kind={status.kind}>
        <b>{capitalised(status.kind)}:</b> {status.reason}
      </p>
      {remedies.map(actionButton)}
      {recipe && <RecipeLine recipe={RECIPES.get(recipe)} />}
      {reading.trading ? (
        <>
          {settings}
          <PortalReadout at={at} />
        </>
      ) : (
        gauges.map((gauge) => <Meter key={gauge.label} {...gauge} />)
      )}
      {reading.rising && <GateReadout />}
      {type.role === 'sensor' && <SensorReadout at={at} />}
      {type.circlePart === 'focus' && <CircleChooser focus={at} chosen={recipe} />}
      {!reading.trading && settings}
      {reading.twinned && <TwinReadout at={at} />}
      {contents.length > 0 && (
        <div>
          <h3 className="rubric">Holds</h3>
          <GoodsList goods={contents} />
        </div>
      )}
      <p className="aside">{type.description}</p>
      <div className="choices">
        {actions.filter((action) => !remedies.includes(action)).map(actionButton)}
        {type.role === 'belt' && actions.some(({ id }) => id === 'empty') && (
          <Button onClick={() => emptyWholeLine(game, buildingAt(game.session.state, at.x, at.y)!)}>
            Empty the whole line
          </Button>
        )}
      </div>
      {!type.fixed && <Handling at={at} type={type} />}
    </section>
  );
}

function Handling({ at, type }: { at: Point; type: BuildingType }): ReactNode {
  const game = useGame();
  const withBuilding = (act: (building: Building) => void) => (): void => {
    const building = buildingAt(game.session.state, at.x, at.y);
    if (building) {
      act(building);
    }
  };
  return (
    <div className="choices inspector-handling">
      {type.rotatable && (
        <Button
          icon={RotateCw}
          onClick={withBuilding((building) => turnBuilding(game, building, true))}
        >
          Rotate
        </Button>
      )}
      <Button icon={Pipette} onClick={withBuilding((building) => takeCopyOf(game, building))}>
        Another
      </Button>
      {hasSettingsToCopy(type) && (
        <Button
          icon={Paintbrush}
          onClick={withBuilding((building) => takeSettingsOf(game, building))}
        >
          Copy settings
        </Button>
      )}
      <Button
        destructive
        icon={Trash2}
        onClick={() => sendCommand(game, { type: 'remove', ...at, width: 1, height: 1 })}
      >
        Remove
      </Button>
    </div>
  );
}
