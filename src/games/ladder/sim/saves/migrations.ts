import { InputError } from '../../../../core/errors';
import type { Migration } from '../../../../core/simulation';

interface Version1 {
  diary: object[];
  packChanges: string[];
}

/** Version 1 kept these as sentences. */
const PACK_CHANGES = {
  character: /^The character (?<id>.*) was removed\.$/s,
  stat: /^The stat "(?<id>.*)" was removed\.$/s,
  statType: /^The stat "(?<id>.*)" has another type/s,
  event: /^The event "(?<id>.*)" was removed\.$/s,
  option: /^The option "(?<detail>.*)", which you chose in "(?<id>.*)", was removed\.$/s,
  stage: /^The stage "(?<id>.*)" was removed, so you are back in "(?<detail>.*)"\.$/s,
  card: /^The event on your desk, "(?<id>.*)", was removed/s,
  cardShut: /^The event on your desk, "(?<id>.*)", can't be answered/s,
};

function readPackChange(sentence: string): object {
  for (const [code, pattern] of Object.entries(PACK_CHANGES)) {
    const parts = pattern.exec(sentence)?.groups;
    if (parts) {
      return { code, ...parts };
    }
  }
  throw new InputError(
    'This save is damaged: "packChanges" holds something that no version wrote.',
  );
}

/** Version 2 has scenes, actions, endings and memory between careers. */
function toVersion2(data: unknown): unknown {
  const old = data as Version1;
  if (!Array.isArray(old?.diary) || !Array.isArray(old.packChanges)) {
    throw new InputError('This save is damaged: its "diary" or its "packChanges" is missing.');
  }
  return {
    ...old,
    step: 0,
    inScene: false,
    hasMoved: false,
    openingIndex: 0,
    waiting: null,
    ended: false,
    past: {
      careers: 0,
      player: '',
      stage: '',
      epitaph: '',
      epitaphs: [],
      achievements: [],
      stats: {},
    },
    achievements: [],
    dealt: [],
    lastCard: null,
    diary: old.diary.map((entry) => ({ ...entry, step: 0, dealt: [], achievements: [] })),
    packChanges: old.packChanges.map(readPackChange),
  };
}

export const migrations: Migration[] = [toVersion2];
