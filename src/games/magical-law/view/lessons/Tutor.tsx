import { LocateFixed, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { clamp } from '../../../../core/maths';
import { Button } from '../../../../shell/ui/Button';
import type { Area } from '../../content/lands';
import { grown, square, type Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { buildingsIn } from '../../sim/queries';
import { centreOf, contains, intersection, tilesBetween, tileUnder } from '../camera/areas';
import { Camera } from '../camera/camera';
import { useGame, type GameView } from '../game-view';
import {
  coveredPixels,
  glideIntoClear,
  isInClear,
  panelRectangles,
  screenOf,
  type Size,
} from '../hud/clear-space';
import './lessons.css';
import type { Hint } from './steps';

const GAP_PIXELS = 14;
const TAIL_PIXELS = 10;
const LESSON_TILE_PIXELS = 32;
/** A smaller plot than this is hard to tap. */
const FINGER_PIXELS = 26;
/** Covering a panel is bad, but covering what the note speaks of is worse. */
const SUBJECT_WEIGHT = 20;
/** A remark goes one pixel out of its way to uncover this many of the line just built. */
const WORKS_PIXELS_PER_STEP = 20;
const NEARBY_TILES = 6;

/** What the note must not cover: a drag with the buildings at its ends, or a plot and its rim. */
function subjectOf({ area, stroke }: Hint): Area {
  const [start, , end] = stroke;
  return start && end
    ? grown(tilesBetween(start, end), 1)
    : grown(area, area.width === 1 ? 1.2 : 0);
}

interface Spot extends Area {
  points: 'up' | 'down' | 'aside' | 'nowhere';
  coveredPixels: number;
}

/** The least covered of the places around the subject, each slid clear of the panels if it can be. */
function spotFor(
  camera: Camera,
  subject: Area,
  { width, height }: Size,
  works: readonly Area[] = [],
  notices: readonly Area[] = [],
): Spot {
  const [screen, panels] = [screenOf(camera), [...panelRectangles(), ...notices]];
  const near = grown(subject, GAP_PIXELS);
  const middle = centreOf(subject);
  const within = (x: number, y: number): Point => ({
    x: clamp(x, screen.x, screen.x + screen.width - width),
    y: clamp(y, screen.y, screen.y + screen.height - height),
  });
  const edges = panels.map((panel) => grown(panel, 4));
  const columns = [
    middle.x - width / 2,
    ...edges.flatMap((edge) => [edge.x - width, edge.x + edge.width]),
  ];
  const rows = [
    middle.y - height / 2,
    ...edges.flatMap((edge) => [edge.y - height, edge.y + edge.height]),
  ];
  const wanted = within(middle.x - width / 2, near.y + near.height);
  const distance = ({ x, y }: Point): number =>
    Math.hypot(x - wanted.x, y - wanted.y) +
    coveredPixels({ x, y, width, height }, screen, works) / WORKS_PIXELS_PER_STEP;
  const [best] = [near.x + near.width, near.x - width, ...columns]
    .flatMap((x) => [near.y + near.height, near.y - height, ...rows].map((y) => within(x, y)))
    .map((corner) => {
      const area = { ...corner, width, height };
      const overSubject =
        SUBJECT_WEIGHT * coveredPixels(area, screen, [grown(subject, TAIL_PIXELS)]);
      return { ...area, coveredPixels: coveredPixels(area, screen, panels) + overSubject };
    })
    .toSorted((a, b) => a.coveredPixels - b.coveredPixels || distance(a) - distance(b));
  const { x, y } = best!;
  const inLine = middle.x > x + GAP_PIXELS && middle.x < x + width - GAP_PIXELS;
  const points = !contains(screen, middle)
    ? 'nowhere'
    : !inLine
      ? 'aside'
      : y > middle.y
        ? 'up'
        : 'down';
  return { ...best!, points };
}

/** They soon go, so the note steps aside for them and the map does not. */
function noticeRectangles(): Area[] {
  return [...document.querySelectorAll('.shell-notices p')].map((notice) => {
    const { x, y, width, height } = notice.getBoundingClientRect();
    return { x, y, width, height };
  });
}

function isSameHint(before: Hint | null, { slot, area }: Hint): boolean {
  return before?.slot === slot && before.area.x === area.x && before.area.y === area.y;
}

/** Where a gamepad's cursor should come to rest: where the drag begins, or the tile that the thing is held by. */
function gripOf({ area, stroke: [start] }: Hint): Point {
  const short = (tiles: number): number => Math.floor((tiles - 1) / 2);
  return start ?? { x: area.x + short(area.width), y: area.y + short(area.height) };
}

function reveal({ camera, session }: GameView, hint: Hint, note: HTMLElement): void {
  const size = { width: note.offsetWidth + GAP_PIXELS, height: note.offsetHeight + GAP_PIXELS };
  glideIntoClear(camera, subjectOf(hint), LESSON_TILE_PIXELS, size);
  camera.subject = gripOf(hint);
  session.redraw();
}

/** The present hint, hanging by the place that it speaks of. */
export function Tutor({ hint }: { hint: Hint }): ReactNode {
  const game = useGame();
  const element = useRef<HTMLDivElement>(null);
  const target = useRef<HTMLDivElement>(null);
  const last = useRef({ layout: '', wasClear: false });
  const previous = useRef<Hint | null>(null);

  useLayoutEffect(() => {
    const note = element.current!;
    const { camera, session } = game;
    const subject = subjectOf(hint);
    const noteSize = (): Size => ({ width: note.offsetWidth, height: note.offsetHeight });
    // A player who has gone off to look at something else is left there.
    const isFollowing = (shown: Hint | null): boolean =>
      !shown || camera.gliding || intersection(shown.area, camera.visibleArea()) !== null;
    // A remark asks for nothing, so it leaves the player to watch what has just been built.
    const isRemark = hint.slot === null;
    const works = isRemark
      ? buildingsIn(session.state, grown(subject, NEARBY_TILES)).map(footprint)
      : [];
    const uncover = (): void => {
      if (isRemark && isInClear(camera, grown(square(tileUnder(centreOf(subject)), 1), 1))) {
        return;
      }
      const spot = spotFor(camera, camera.restingRectangle(subject), noteSize());
      const isTiny =
        hint.stroke.length === 0 && camera.restingRectangle(hint.area).width < FINGER_PIXELS;
      if (isTiny || !isInClear(camera, subject) || spot.coveredPixels > 0) {
        reveal(game, hint, note);
      }
    };
    if (!isSameHint(previous.current, hint) && isFollowing(previous.current)) {
      uncover();
    }
    previous.current = hint;

    const follow = (): void => {
      // Panels come and go, as the card of the tool in hand does.
      const layout = JSON.stringify([
        panelRectangles().map(({ width, height }) => [width, height]),
        screenOf(camera),
      ]);
      if (
        last.current.wasClear &&
        last.current.layout !== layout &&
        !game.ui.getState().inspected
      ) {
        uncover();
      }
      last.current = { layout, wasClear: isInClear(camera, subject) };
      const shown = camera.rectangleOf(subject);
      const { x, y, points } = spotFor(
        camera,
        shown,
        noteSize(),
        works.map((area) => camera.rectangleOf(area)),
        noticeRectangles(),
      );
      note.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      note.style.setProperty('--tail', `${Math.round(centreOf(shown).x - x)}px`);
      note.dataset['points'] = points;
      const { x: left, y: top, width, height } = shown;
      target.current!.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    };
    follow();
    return session.onFrame(follow);
  }, [game, hint]);

  return (
    <>
      <div ref={target} className="hint-target" />
      <div ref={element} className="tutor">
        <p role="status">{hint.text}</p>
        <Button
          className="tutor-find"
          icon={LocateFixed}
          aria-label="Show me where"
          onClick={() => reveal(game, hint, element.current!)}
        />
        <Button
          className="tutor-close"
          icon={X}
          aria-label="No more hints"
          onClick={() => game.ui.setState({ hintsShown: false })}
        />
      </div>
    </>
  );
}
