import { notify } from '../../../../shell/ui/messages';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { GameEvent } from '../../sim/commands';
import { grown } from '../../sim/map/geometry';
import { capitalised, placeName } from '../../text/names';
import { SEGMENT_HOURS } from '../art/gate';
import { centreOf, contains } from '../camera/areas';
import { goHome } from '../camera/travel';
import { WORKING_TILE_PIXELS, type GameView } from '../game-view';
import { glideIntoClear } from '../hud/clear-space';
import { GATE_MIDDLE } from '../scene/animations';
import { noteRecords } from './records';

/** The fireworks are left alone for this long before the page of victory covers them. */
const VICTORY_PAUSE_SECONDS = 7;
/** When a bot builds, the camera goes to it no more often than this. */
const FOLLOW_SECONDS = 2.5;
const GATE_SCENE = { x: GATE_MIDDLE.x - 8, y: GATE_MIDDLE.y - 6, width: 16, height: 23 };

/** Takes the camera and opens a page when something happens that the player should not miss. */
export class Director {
  private readonly game: GameView;
  private secondsToVictoryPage = Infinity;
  private secondsSinceFollowing = Infinity;

  constructor(game: GameView) {
    this.game = game;
  }

  /** A game opens at home, unless it was saved with the walker on its way. */
  open(): void {
    const { gate, victoryTick } = this.game.session.state;
    noteRecords(this.game.session.state);
    if (gate.walkerStartTick !== null && victoryTick === null) {
      this.game.camera.glideToFit(GATE_SCENE);
    } else {
      goHome(this.game);
    }
  }

  note(event: GameEvent): void {
    const { camera, ui, session } = this.game;
    if (event.type === 'built' && session.spectating) {
      this.follow(event);
    } else if (event.type === 'segment') {
      notify(`Segment ${event.segments} of ${SEGMENT_HOURS.length} rises.`);
    } else if (event.type === 'walker') {
      notify('The walker sets out for the gate.');
      ui.setState({ speed: 1, inspected: null });
      glideIntoClear(camera, GATE_SCENE, WORKING_TILE_PIXELS);
    } else if (event.type === 'victory') {
      ui.setState({
        speed: 1,
        inspected: null,
        tool: null,
        book: null,
        panelsHidden: true,
        unreadEnding: 'victory',
      });
      camera.glideToFit(grown({ ...GATE_MIDDLE, width: 0, height: 0 }, 7));
      this.secondsToVictoryPage = VICTORY_PAUSE_SECONDS;
    } else if (event.type === 'contractFilled') {
      noteRecords(session.state);
    } else if (event.type === 'calmed') {
      notify(`${capitalised(placeName(event.land))} is calm again.`);
    } else if (event.type === 'achievement') {
      noteRecords(session.state);
    } else if (event.type === 'commissionNear' && !session.spectating) {
      // At 8x the warning would be over in two seconds.
      ui.setState({ speed: 1 });
    } else if (event.type === 'scenarioOver') {
      noteRecords(session.state);
      if (!session.spectating) {
        ui.setState({ book: 'score', tool: null, unreadEnding: 'score' });
      }
    }
  }

  advance(seconds: number): void {
    this.secondsSinceFollowing += seconds;
    this.secondsToVictoryPage -= seconds;
    if (this.secondsToVictoryPage <= 0) {
      this.secondsToVictoryPage = Infinity;
      // A page would cover the watcher's bar.
      this.game.ui.setState({
        book: this.game.session.spectating ? null : 'victory',
        panelsHidden: false,
      });
    }
  }

  private follow({ placements }: Extract<GameEvent, { placements: unknown }>): void {
    const { camera } = this.game;
    const site = centreOf(boundsOf(placements));
    if (
      this.secondsSinceFollowing >= FOLLOW_SECONDS &&
      !camera.inMapView &&
      !contains(grown(camera.visibleArea(), -3), site)
    ) {
      this.secondsSinceFollowing = 0;
      camera.glideTo(site);
    }
  }
}
