import type { Place, ProblemCode, Problems } from '../problems';
import {
  ACHIEVEMENTS_SLOT,
  FIRST_STAT_SLOT,
  PAST_SLOTS,
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Card,
  type Division,
  type Expression,
  type Field,
  type Monitor,
  type Stage,
  type StatField,
  type Template,
} from '../rulebook';
import type { Character, Pack, Value } from '../schema';
import { typeOfValue } from '../values';
import { indexIds } from './ids';
import { compileStages, EVERY_STAGE } from './stages';
import { compileStats } from './stats';
import { compileTables, type Table } from './tables';

const COUNT = { min: 0, max: Number.MAX_SAFE_INTEGER };

const ENGINE_FIELDS: [path: string, slot: number, source: Field['source'], initial: Value][] = [
  ['turn', TURN_SLOT, 'turn', 1],
  ['stage', STAGE_SLOT, 'stage', ''],
  ['stageTurns', STAGE_TURNS_SLOT, 'stageTurns', 0],
  ['achievements', ACHIEVEMENTS_SLOT, 'past', []],
  ['past.careers', PAST_SLOTS.careers, 'past', 0],
  ['past.player', PAST_SLOTS.player, 'past', ''],
  ['past.stage', PAST_SLOTS.stage, 'past', ''],
  ['past.epitaph', PAST_SLOTS.epitaph, 'past', ''],
  ['past.epitaphs', PAST_SLOTS.epitaphs, 'past', []],
];

const EVENT_PATH = /^(seen|lastSeen|since|chose)\.(.*)$/s;
const EVENT_VALUES = [0, 0, ''];

type EventSlots = Pick<Card, 'seenSlot' | 'lastSeenSlot' | 'choseSlot'>;

/** Everything that a pack declares. Each `resolve` reports a name that is not among them. */
export class Scope {
  readonly pack: Pack;
  readonly problems: Problems;
  readonly stats: StatField[];
  readonly stages: Stage[];
  readonly characters: Map<string, Character>;
  readonly tables: Map<string, Table>;
  readonly initialValues: Value[];
  /** Events and actions share their ids. */
  readonly cardIndexes: Map<string, number>;
  readonly readPaths = new Set<string>();
  readonly divisions: Division[] = [];
  readonly monitor: Monitor = { report: null };
  /** Each is compiled when it is first used, once for each subject. Null while that is under way. */
  readonly derived = new Map<string, Expression | null>();
  readonly passages = new Map<string, { body: Template; size: number } | null>();
  /** The id that `@` stands for in what is being compiled. */
  subject = '';
  /** How deep the compiler is, through derived values and passages too. */
  depth = 0;
  private readonly fields: Map<string, Field>;
  private readonly stagesById: Map<string, Stage>;
  private givenTexts: Set<unknown> | undefined;

  constructor(pack: Pack, problems: Problems) {
    const { characters = [], events, actions = [] } = pack;
    indexIds(characters, 'character', ['characters'], problems);
    this.pack = pack;
    this.problems = problems;
    this.characters = new Map(characters.map((character) => [character.id, character]));
    this.stats = compileStats(pack, problems);
    const engineFields = ENGINE_FIELDS.map(([path, slot, source, initial]): Field => ({
      ...COUNT,
      path,
      slot,
      source,
      type: typeOfValue(initial),
      min: source === 'turn' && !pack.opening ? 1 : 0,
    }));
    // A pack's own "achievements" or "past.careers" comes before the engine's.
    const fields = [
      ...engineFields,
      ...this.stats,
      ...engineFields.filter(({ source }) => source !== 'past'),
    ];
    this.fields = new Map(fields.map((field) => [field.path, field]));
    this.stages = compileStages(pack, problems);
    this.stagesById = new Map(this.stages.map((stage) => [stage.id, stage]));
    this.tables = compileTables(pack, problems);
    this.cardIndexes = indexIds(events, 'event', ['events'], problems);
    indexIds(actions, 'event or action', ['actions'], problems, this.cardIndexes, events.length);
    this.initialValues = [
      ...ENGINE_FIELDS.map(([path, , , initial]) =>
        path === 'stage' ? pack.startingStage : initial,
      ),
      ...this.stats.map((stat) => stat.initial),
      ...[...events, ...actions].flatMap(() => EVENT_VALUES),
    ];
  }

  slotsOfEvent(index: number): EventSlots {
    const first = FIRST_STAT_SLOT + this.stats.length + index * EVENT_VALUES.length;
    return { seenSlot: first, lastSeenSlot: first + 1, choseSlot: first + 2 };
  }

  readonly findField = (path: string): Field | undefined => {
    const known = this.fields.get(path);
    const [, root, eventId = ''] = (known ? null : EVENT_PATH.exec(path)) ?? [];
    const eventIndex = this.cardIndexes.get(eventId);
    if (root === undefined || eventIndex === undefined) {
      return known;
    }
    const { seenSlot, lastSeenSlot, choseSlot } = this.slotsOfEvent(eventIndex);
    const source = root as Field['source'];
    const slot = source === 'chose' ? choseSlot : source === 'seen' ? seenSlot : lastSeenSlot;
    return {
      ...COUNT,
      path,
      source,
      eventIndex,
      slot,
      type: source === 'chose' ? 'text' : 'number',
    };
  };

  /** Puts the subject in place of `@`. */
  expand(path: string): string {
    return this.subject === ''
      ? path
      : path.replace('relationships.@.', () => `relationships.${this.subject}.`);
  }

  isDerived(name: string): boolean {
    return Object.hasOwn(this.pack.derived ?? {}, name);
  }

  readonly isName = (name: string): boolean =>
    this.findField(this.expand(name)) !== undefined || this.isDerived(name);

  /** Compiles something in which `@` stands for this character. */
  about<Result>(subject: string, compile: () => Result): Result {
    const outer = this.subject;
    this.subject = subject;
    const result = compile();
    this.subject = outer;
    return result;
  }

  /** Whether a stat starts with this text, or an effect gives it. */
  isGivenText(text: string): boolean {
    this.givenTexts ??= new Set([
      ...this.stats.flatMap(({ initial }) => initial),
      ...[...this.pack.events.flatMap(({ options }) => options), ...(this.pack.upkeep ?? [])]
        .flatMap((owner) =>
          'chance' in owner ? [owner, owner.chance?.success, owner.chance?.failure] : [owner],
        )
        .flatMap((result) => result?.effects ?? [])
        .flatMap((effect) =>
          typeof effect === 'string'
            ? / (?:set|push) +["']?(.*?)["']?$/.exec(effect)?.[1]
            : effect.value,
        ),
    ]);
    return this.givenTexts.has(text);
  }

  /** The ids that a path can hold, where it holds nothing else. */
  listIds({ source, path, eventIndex = -1 }: Field): string[] | undefined {
    const { events, actions = [], achievements = [], retrospective } = this.pack;
    if (source === 'chose') {
      return (events[eventIndex]?.options ?? [actions[eventIndex - events.length]!]).map(
        ({ id }) => id,
      );
    }
    if (source === 'stage' || (source === 'past' && path === 'past.stage')) {
      return [...this.stagesById.keys()];
    }
    if (source === 'past' && path.startsWith('past.epitaph')) {
      return (retrospective?.epitaphs ?? []).map(({ id, title }) => id ?? title);
    }
    return source === 'past' && path === 'achievements'
      ? achievements.map(({ id }) => id)
      : undefined;
  }

  resolveField(written: string, place: Place): Field | undefined {
    const field = this.findField(this.expand(written));
    if (!field) {
      const [code, message] = this.describeUnknown(written);
      this.problems.error(code, place, message);
    }
    return field;
  }

  resolveEvent(id: string, place: Place): number | undefined {
    const index = this.cardIndexes.get(id);
    if (index === undefined || index >= this.pack.events.length) {
      const hint =
        index !== undefined
          ? ' That is an action, which only the player starts.'
          : this.stagesById.has(id)
            ? ' To move to that stage, use "nextStage".'
            : this.problems.suggest(id, this.cardIndexes.keys());
      this.problems.error('unknown-event', place, `There is no event "${id}".${hint}`);
      return undefined;
    }
    return index;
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

  resolveStages(choice: string | readonly string[], place: Place): Stage[] {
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
        ? ` A card names its character by id.${this.problems.correct(id, namesake.id)}`
        : this.problems.suggest(id, this.characters.keys());
      this.problems.error('unknown-character', place, `There is no character "${id}".${hint}`);
    }
    return character;
  }

  /** Why a path names nothing, and what may have been meant. */
  describeUnknown(written: string, otherNames: string[] = []): [ProblemCode, string] {
    const { problems, pack } = this;
    const path = this.expand(written);
    const eventId = EVENT_PATH.exec(path)?.[2];
    const characterId = /^relationships\.([^.]+)\./.exec(path)?.[1];
    if (eventId !== undefined) {
      const hint = problems.suggest(eventId, this.cardIndexes.keys());
      return ['unknown-event', `There is no event "${eventId}", which "${path}" names.${hint}`];
    }
    if (characterId === '@') {
      return [
        'unknown-character',
        `The @ in "${path}" stands for the character of a card, an action or a bond, and there is none here.`,
      ];
    }
    if (characterId !== undefined && !this.characters.has(characterId)) {
      const hint = problems.suggest(characterId, this.characters.keys());
      return [
        'unknown-character',
        `There is no character "${characterId}", whom "${path}" names.${hint}`,
      ];
    }
    if (this.isDerived(path)) {
      return [
        'read-only-path',
        `"${path}" is derived from other values, and a stat is needed here.`,
      ];
    }
    const names = [...this.fields.keys(), ...Object.keys(pack.derived ?? {}), ...otherNames];
    return [
      'undeclared-path',
      `"${path}" is not declared.${problems.suggest(path, names) || ' Add it under "state".'}`,
    ];
  }
}
