import { useEffect, useState } from 'react';
import type { SavedGame } from '../../../../shell/page/definition';
import type { Career } from '../../sim/career/career';

/** The save of this pack that was played last. */
export function useLatestSave(
  saves: SavedGame<Career>[],
  packId: string,
): SavedGame<Career> | undefined {
  /** Slots of version 0.1 don't say which pack they hold, so each is read to find out. */
  const [readPackIds, setReadPackIds] = useState<Record<string, string>>({});
  const packIdOf = ({ id, summary }: SavedGame<Career>): unknown => summary.pack ?? readPackIds[id];
  const first = saves.find((save) =>
    [packId, undefined].includes(packIdOf(save) as string | undefined),
  );
  const unread = first && packIdOf(first) === undefined ? first : undefined;
  useEffect(() => {
    void unread
      ?.read()
      .then((career) =>
        setReadPackIds((known) => ({ ...known, [unread.id]: career?.rulebook.pack.id ?? '' })),
      );
  }, [unread]);
  return unread ? undefined : first;
}
