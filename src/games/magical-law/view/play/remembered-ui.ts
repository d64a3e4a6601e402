import * as z from 'zod';
import { readAddress } from '../../../../shell/page/address';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import { ITEMS } from '../../content/items';
import { LAND_IDS } from '../../content/lands';
import { idSchema } from '../../sim/commands';
import { scenarioView } from '../../sim/queries';
import { OVERLAYS, type GameView } from '../game-view';

const KEY = 'magical-law:views';
const MOST_SLOTS = 30;

/** How the player left a game's screen. It belongs to the slot, and is no part of the rules. */
const viewSchema = z.object({
  slot: z.string(),
  camera: z.object({ x: z.number(), y: z.number(), tilePixels: z.number() }),
  ui: z.object({
    timeStopped: z.boolean(),
    hintsShown: z.boolean(),
    shelf: z.string(),
    overlay: z.enum(OVERLAYS).nullable(),
    planned: z
      .object({
        item: idSchema(ITEMS, 'item'),
        perMinute: z.number().positive(),
        ways: z.record(z.string(), z.string()),
        whole: z.boolean().default(false),
      })
      .nullable(),
    landsTaught: z.array(z.enum(LAND_IDS)),
    unreadEnding: z.enum(['victory', 'score']).nullable(),
  }),
});

function readViews(): z.infer<typeof viewSchema>[] {
  return z.array(viewSchema).safeParse(readLocal(KEY)).data ?? [];
}

/** Puts the screen back as it was left in this slot, and keeps a note of it from then on. */
export function rememberUi({ session, camera, ui }: GameView): () => void {
  const slot = readAddress('slot');
  if (slot === null || session.spectating) {
    return () => {};
  }
  const left = readViews().find((view) => view.slot === slot);
  if (left) {
    // The save may be a little older than the note, or a backup.
    const { state } = session;
    const ended = state.mode === 'portal' ? scenarioView(state).over : state.victoryTick !== null;
    const unreadEnding = ended ? left.ui.unreadEnding : null;
    ui.setState({ ...left.ui, unreadEnding, ...(unreadEnding && { book: unreadEnding }) });
    camera.glideTo(left.camera, left.camera.tilePixels);
    camera.advance(Infinity);
  }
  const write = (): void => {
    const view = viewSchema.parse({ slot, camera, ui: ui.getState() });
    const others = readViews().filter((other) => other.slot !== slot);
    writeLocal(KEY, [view, ...others].slice(0, MOST_SLOTS));
  };
  const unsubscribe = ui.subscribe(write);
  document.addEventListener('visibilitychange', write);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', write);
    write();
  };
}
