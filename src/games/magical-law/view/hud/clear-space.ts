import type { Area } from '../../content/lands';
import { grown } from '../../sim/map/geometry';
import { intersection } from '../camera/areas';
import { Camera } from '../camera/camera';

/** Whatever lies over the map. It is measured, since it changes with the screen and the interface size. */
const PANELS = '.top-bar .panel, .toolbar > *, .side-tabs, .inspector, .land-plaque,  .shell-pause';
const EDGE_PIXELS = 6;

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

export function panelRectangles(): Area[] {
  return [...document.querySelectorAll(PANELS)]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width, height }) => width > 0 && height > 0);
}

export function screenOf({ screenWidth, screenHeight }: Camera): Area {
  return grown({ x: 0, y: 0, width: screenWidth, height: screenHeight }, -EDGE_PIXELS);
}

/** How many square pixels of a rectangle are off the screen or under one of the `covers`. */
export function coveredPixels(area: Area, screen: Area, covers: readonly Area[]): number {
  const size = (part: Area | null): number => (part ? part.width * part.height : 0);
  const off = size(area) - size(intersection(area, screen));
  return Math.round(covers.reduce((sum, cover) => sum + size(intersection(area, cover)), off));
}

/** The largest rectangles of the screen that no panel touches. They overlap each other. */
function clearRectangles(screen: Area, panels: readonly Area[]): Area[] {
  const around = (room: Area, { x, y, width, height }: Area): Area[] => [
    { ...room, width: x - room.x },
    { ...room, height: y - room.y },
    { ...room, x: x + width, width: room.x + room.width - x - width },
    { ...room, y: y + height, height: room.y + room.height - y - height },
  ];
  return panels.reduce(
    (rooms, panel) =>
      rooms
        .flatMap((room) =>
          intersection(room, panel) ? around(room, grown(panel, EDGE_PIXELS)) : room,
        )
        .filter(({ width, height }) => width > 0 && height > 0),
    [screen],
  );
}

/** The rooms that are left when a note stands at the foot of one, or else at its side. */
function roomsBesideNote(screen: Area, panels: readonly Area[], note: Size): Area[] {
  return clearRectangles(screen, panels)
    .filter(({ width, height }) => width >= note.width && height >= note.height)
    .flatMap((room) => {
      const foot = { ...room, y: room.y + room.height - note.height, height: note.height };
      // A wide note fits only under the tabs, but its subject can reach up beside them.
      const above = clearRectangles(screen, [...panels, foot]).filter((each) =>
        intersection(each, room),
      );
      return [...above, { ...room, width: room.width - note.width }];
    });
}

/** Brings tiles into the part of the screen where they show largest, with room for a note. */
export function glideIntoClear(
  camera: Camera,
  tiles: Area,
  wantedTilePixels = 0,
  note?: Size,
): void {
  const [screen, panels] = [screenOf(camera), panelRectangles()];
  const rooms = clearRectangles(screen, panels);
  const shared = note ? roomsBesideNote(screen, panels, note) : [];
  const fit = ({ width, height }: Area): number =>
    Math.min(width / tiles.width, height / tiles.height);
  const [room] = (shared.length > 0 ? shared : rooms).toSorted((a, b) => fit(b) - fit(a));
  camera.glideInto(tiles, room ?? screen, wantedTilePixels);
}

/** Whether these tiles will be in full view when the camera has come to rest. */
export function isInClear(camera: Camera, tiles: Area): boolean {
  return coveredPixels(camera.restingRectangle(tiles), screenOf(camera), panelRectangles()) === 0;
}
