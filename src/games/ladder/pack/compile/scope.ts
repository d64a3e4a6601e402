import type { Place, Problems } from '../problems';
import {
  FIRST_STAT_SLOT,
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Card,
  type Field,
  type Stage,
  type StatField,
} from '../rulebook';
import type { Character, Pack } from '../schema';
import { indexIds } from './ids';
import { compileStages, EVERY_STAGE } from './stages';
import { compileStats } from './stats';
import { listTextPaths, PLAYER_PATH } from './text';

const ENGINE_FIELDS: Field[] = [
  { path: 'turn', slot: TURN_SLOT, type: 'number', source: 'turn' },
  { path: 'stage', slot: STAGE_SLOT, type: 'text', source: 'stage' },
  { path: 'stageTurns', slot: STAGE_TURNS_SLOT, type: 'number', source: 'stageTurns' },
];

const EVENT_PATH = /^(seen|lastSeen|since|chose)\.(.*)$/s;
const SLOTS_PER_EVENT = 3;

type EventSlots = Pick<Card, 'seenSlot' | 'lastSeenSlot' | 'choseSlot'>;

/** Everything that a pack declares. Each `resolve` reports a name that is not among them. */
export class Scope {
  readonly pack: Pack;
  readonly problems: Problems;
  readonly stats: StatField[];
  readonly stages: Stage[];
  readonly characters: Map<string, Character>;
  readonly readPaths = new Set<string>();
  private readonly fields: Map<string, Field>;
  private readonly stagesById: Map<string, Stage>;
  private readonly eventIndexes: Map<string, number>;

  constructor(pack: Pack, problems: Problems) {
    const characters = pack.characters ?? [];
    indexIds(characters, 'character', ['characters'], problems);
    this.pack = pack;
    this.problems = problems;
    this.characters = new Map(characters.map((character) => [character.id, character]));
    this.stats = compileStats(pack, problems);
    this.fields = new Map([...this.stats, ...ENGINE_FIELDS].map((field) => [field.path, field]));
    this.stages = compileStages(pack, problems);
    this.stagesById = new Map(this.stages.map((stage) => [stage.id, stage]));
    this.eventIndexes = indexIds(pack.events, 'event', ['events'], problems);
  }

  slotsOfEvent(index: number): EventSlots {
    const first = FIRST_STAT_SLOT + this.stats.length + index * SLOTS_PER_EVENT;
    return { seenSlot: first, lastSeenSlot: first + 1, choseSlot: first + 2 };
  }

  readonly findField = (path: string): Field | undefined => {
    const [, root, eventId = ''] = EVENT_PATH.exec(path) ?? [];
    const eventIndex = this.eventIndexes.get(eventId);
    if (root === undefined || eventIndex === undefined) {
      return this.fields.get(path);
    }
    const { seenSlot, lastSeenSlot, choseSlot } = this.slotsOfEvent(eventIndex);
    const source = root as Field['source'];
    const slot = source === 'chose' ? choseSlot : source === 'seen' ? seenSlot : lastSeenSlot;
    return { path, source, eventIndex, slot, type: source === 'chose' ? 'text' : 'number' };
  };

  resolveField(path: string, place: Place): Field | undefined {
    const field = this.findField(path);
    if (!field) {
      this.reportUnknownPath(path, place);
    }
    return field;
  }

  resolveStage(id: string, place: Place): Stage | undefined {
    const stage = this.stagesById.get(id);
    if (!stage) {
      const hint =
        this.problems.suggest(id, this.stagesById.keys()) ||
        ` The stages are: ${[...this.stagesById.keys()].join(', ')}.`;
      const cause = this.pack.stages ? '' : ': no event belongs to it';
      this.problems.error('unknown-stage', place, `There is no stage "${id}"${cause}.${hint}`);
    }
    return stage;
  }

  resolveStages(choice: string | string[], place: Place): Stage[] {
    const ids = [...new Set([choice].flat())];
    if (ids.includes(EVERY_STAGE)) {
      return this.stages;
    }
    if (
      ids.length === 1 &&
      /^(all|any|every)$|[*,]/.test(ids[0]!) &&
      !this.stagesById.has(ids[0]!)
    ) {
      const advice = `Write '*' for every stage, and several in [square brackets].`;
      this.problems.error('unknown-stage', place, `There is no stage "${ids[0]}". ${advice}`);
      // Read on as if it were everywhere, or each stage might be said to lack a fallback.
      return this.stages;
    }
    return ids.flatMap((id) => this.resolveStage(id, place) ?? []);
  }

  resolveCharacter(id: string, place: Place): Character | undefined {
    const character = this.characters.get(id);
    if (!character) {
      const namesake = [...this.characters.values()].find(({ name }) => name === id);
      const hint = namesake
        ? ` A card names its character by id. Did you mean "${namesake.id}"?`
        : this.problems.suggest(id, this.characters.keys());
      this.problems.error('unknown-character', place, `There is no character "${id}".${hint}`);
    }
    return character;
  }

  /** Checks the values in those of an object's fields that are shown as text. */
  checkTexts<Key extends string>(
    owner: { [key in Key]?: string | undefined },
    keys: Key[],
    place: Place,
  ): void {
    for (const key of keys) {
      for (const path of listTextPaths(owner[key] ?? '')) {
        this.readPaths.add(path);
        if (path !== PLAYER_PATH && !this.findField(path)) {
          const hint = this.problems.suggest(path, [PLAYER_PATH, ...this.fields.keys()]);
          const message = `"${path}" is not declared, so {{${path}}} will be shown as it is.${hint}`;
          this.problems.warn('unknown-text-value', [...place, key], message);
        }
      }
    }
  }

  private reportUnknownPath(path: string, place: Place): void {
    const { problems } = this;
    const eventId = EVENT_PATH.exec(path)?.[2];
    const characterId = /^relationships\.([^.]+)\./.exec(path)?.[1];
    if (eventId !== undefined) {
      const hint = problems.suggest(eventId, this.eventIndexes.keys());
      problems.error(
        'unknown-event',
        place,
        `There is no event "${eventId}", which "${path}" names.${hint}`,
      );
    } else if (characterId !== undefined && !this.characters.has(characterId)) {
      const hint = problems.suggest(characterId, this.characters.keys());
      problems.error(
        'unknown-character',
        place,
        `There is no character "${characterId}", whom "${path}" names.${hint}`,
      );
    } else {
      const hint = problems.suggest(path, this.fields.keys()) || ' Add it under "state".';
      problems.error('undeclared-path', place, `"${path}" is not declared.${hint}`);
    }
  }
}
