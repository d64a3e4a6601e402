import * as z from 'zod';
import type { DeepReadonly } from '../../../core/deep-readonly';
import { MAX_WEIGHT } from '../content/limits';
import {
  BEARDS,
  FEELINGS,
  GLASSES,
  HAIRSTYLES,
  HATS,
  ICONS,
  MOODS,
  STYLES,
} from '../content/vocabulary';

/** The one definition of a pack: its types, the validator and the JSON Schema all come from it. */

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in', 'includes'] as const;
export const OPERATIONS = ['add', 'set', 'push', 'remove'] as const;

export type Comparison = (typeof COMPARISONS)[number];
export type Operation = (typeof OPERATIONS)[number];
export type Scalar = number | boolean | string;
export type Value = Scalar | readonly Scalar[];

type WrittenCondition =
  | string
  | { path: string; op: Comparison; value: Scalar | Scalar[] }
  | { all: WrittenCondition[] }
  | { any: WrittenCondition[] }
  | { not: WrittenCondition };

const name = z.string().min(1);
const text = z.string();
const colour = z.string().regex(/^#([\da-f]{3}|[\da-f]{6})$/i, "a colour such as '#d08b5b'");
const mood = z.enum(MOODS).optional();
const icon = z.enum(ICONS).optional();
const formerly = z
  .array(name)
  .optional()
  .describe('Earlier ids, so that old saves follow a rename.');
const stageChoice = z.union([name, z.array(name).min(1)]).describe("A stage, a list, or '*'.");
const amount = z.union([z.number(), name]).describe('A number, or an expression: 10 + stress');
const picture = {
  picture: name.optional().describe("A picture's file in the pack."),
  alt: text.optional().describe('What the picture shows, for those who can’t see it.'),
};
const sound = name.optional().describe("A sound's file in the pack, played once.");
const music = name.optional().describe("A sound's file in the pack, played in a loop.");

const scalarSchema = z.union([z.number(), z.boolean(), z.string()]);
const value = z.union([z.number(), z.boolean(), z.string(), z.array(scalarSchema)]);
export const valueSchema: z.ZodType<Value> = value;

const condition: z.ZodType<WrittenCondition> = z.lazy(() => conditionForms);
const conditionForms = z.union([
  name.describe('An expression: score >= 20 and not met'),
  z.strictObject({ path: name, op: z.enum(COMPARISONS), value }),
  z.strictObject({ all: z.array(condition) }),
  z.strictObject({ any: z.array(condition) }),
  z.strictObject({ not: condition }),
]);
const requires = z.array(condition).optional().describe('Conditions, all of which must hold.');

const effect = z.union([
  name.describe('On one line: score add -20, or score add 1d6 if met'),
  z.strictObject({ path: name, op: z.enum(OPERATIONS), value }),
]);

const stat = z.strictObject({
  initial: value.describe(
    'The first value, which sets the type. With a range, it may be a sum: 3d6',
  ),
  min: amount.optional(),
  max: amount.optional(),
  label: text.optional(),
  description: text.optional(),
  format: z.string().regex(/#/, "a pattern with # for the number, such as '$#'").optional(),
  decimals: z.int().min(0).max(6).optional(),
  grouping: z.boolean().optional().describe('False writes 1066, and not 1,066.'),
  carry: z.boolean().optional().describe('Starts the next career at the value that it ended on.'),
  hidden: z.boolean().optional(),
  pinned: z.boolean().optional().describe('Stays in view above the card on a phone.'),
  better: z.enum(['high', 'low', 'neither']).optional().describe('Which way is good news.'),
  icon,
  feeling: z.enum(FEELINGS).optional().describe('For relationship stats: faces follow it.'),
  formerly,
});

const character = z.strictObject({
  id: name,
  name,
  role_type: text.optional(),
  description: text.optional(),
  initial: z.record(z.string(), value).optional().describe('Own starting relationship stats.'),
  portrait: z
    .strictObject({
      hair: z.enum(HAIRSTYLES).optional(),
      beard: z.enum(BEARDS).optional(),
      glasses: z.enum(GLASSES).optional(),
      hat: z.enum(HATS).optional(),
      face: mood,
      skin: colour.optional(),
      clothes: colour.optional(),
      hairColor: colour.optional(),
    })
    .optional(),
  ...picture,
  formerly,
});

const route = z.union([name, z.strictObject({ event: name, requires })]);

const result = z.strictObject({
  effects: z.array(effect).optional(),
  outcome: text.optional().describe('The text shown afterwards.'),
  mood,
  nextStage: name.optional(),
  turningPoint: text.optional().describe('A sentence for the retrospective.'),
  next: z
    .union([name, z.array(route)])
    .optional()
    .describe('An event to deal at once, in the same turn. Of a list, the first that holds.'),
  end: z.boolean().optional().describe('Closes the story.'),
  sound,
});

const option = z.strictObject({
  id: name,
  label: name,
  subtitle: text.optional(),
  visible: z.array(condition).optional().describe('Not shown at all unless these hold.'),
  requires,
  lockedReason: text.optional().describe('Shown while the option is locked.'),
  secret: z.boolean().optional().describe('Not shown at all while it is locked.'),
  ...result.shape,
  chance: z
    .strictObject({
      percent: amount,
      bonus: z.record(z.string(), amount).optional().describe('Points for each point of a stat.'),
      success: result,
      failure: result,
    })
    .optional(),
  formerly,
});

const cooldown = z
  .union([z.int().min(0), name])
  .optional()
  .describe('Turns that must pass before it comes again.');

const event = z.strictObject({
  id: name,
  stage: stageChoice
    .optional()
    .describe("A stage, a list, or '*'. Only an event of weight 0 needs none."),
  weight: z
    .union([z.number().max(MAX_WEIGHT), name])
    .describe('The chance of being dealt is proportional to it. With 0, only "next" deals it.'),
  priority: amount.optional().describe('Only the highest among the eligible are drawn.'),
  once: z.boolean().optional(),
  cooldown,
  requires,
  title: text.optional(),
  subtitle: text.optional(),
  character: name.optional(),
  mood,
  icon,
  ...picture,
  sound,
  music,
  effects: z.array(effect).optional().describe('Applied as the card is dealt.'),
  description: text,
  end: z.boolean().optional().describe('Any answer closes the story.'),
  options: z.array(option).min(1),
  formerly,
});

const action = option.extend({
  stage: stageChoice.optional(),
  cost: z
    .record(z.string(), amount)
    .optional()
    .describe('Stat to amount. Locked until it can be paid.'),
  takesTurn: z.boolean().optional().describe('A turn passes, with its upkeep.'),
  once: z.boolean().optional(),
  cooldown,
  character: name.optional(),
  icon,
});

const achievement = z.strictObject({
  id: name,
  title: name,
  text: text.optional(),
  requires: z.array(condition).min(1).describe('It is earned when these first hold.'),
  group: text.optional().describe('A heading to list it under.'),
  secret: z.boolean().optional().describe('Its words are kept back until it is earned.'),
  icon,
});

const upkeep = z.strictObject({
  label: name,
  every: z
    .union([z.int().min(1), name])
    .optional()
    .describe('Due on every so many turns.'),
  stage: stageChoice.optional(),
  requires,
  effects: z.array(effect),
});

const danger = z.strictObject({
  stat: name.describe('The stat to mark.'),
  requires: z.array(condition).min(1).describe('Conditions, all of which must hold.'),
  text: name.describe('Shown under the card.'),
});

const retrospective = z.strictObject({
  charts: z.array(name).optional(),
  passages: z.array(z.strictObject({ text: name, requires })).optional(),
  bonds: z
    .array(
      z.strictObject({ character: name.optional(), label: name, text: text.optional(), requires }),
    )
    .optional(),
  epitaphs: z
    .array(z.strictObject({ id: name.optional(), title: name, text: text.optional(), requires }))
    .optional(),
});

const theme = z.strictObject({
  style: z.enum(STYLES).optional(),
  colors: z
    .strictObject({ desk: colour, paper: colour, ink: colour, accent: colour })
    .partial()
    .optional(),
});

const words = z
  .strictObject({
    turn: name,
    turns: name.describe("A count of turns, in each plural form: '# day|# days'."),
    card: name,
    stats: name,
    people: name,
    diary: name,
    retire: name,
    begin: name,
    actions: name,
    player: name.describe('The name of a player who gives none.'),
  })
  .partial();

const playstyle = z.strictObject({
  id: name,
  seeks: z.array(name).optional(),
  avoids: z.array(name).optional(),
  answers: z
    .record(z.string(), name)
    .optional()
    .describe('Event to the option always taken there.'),
});

export const packSchema = z.strictObject({
  $schema: text.optional(),
  id: name,
  title: text.optional(),
  tagline: text.optional(),
  author: text.optional(),
  intro: text.optional().describe('The opening text, on the title screen.'),
  language: name.optional().describe('A language tag, such as fr or pt-BR.'),
  emphasis: z.boolean().optional().describe('Shows *this* in italics and **this** in bold.'),
  ...picture,
  music,
  startingStage: name,
  stages: z
    .array(
      z.strictObject({
        id: name,
        name: text.optional(),
        description: text.optional(),
        ...picture,
        music,
        formerly,
      }),
    )
    .optional()
    .describe('Lowest first.'),
  state: z.record(z.string(), stat).optional().describe('Dotted path to stat.'),
  relationshipStats: z.record(z.string(), stat).optional().describe('Each character gets these.'),
  characters: z.array(character).optional(),
  derived: z
    .record(z.string(), z.union([z.number(), z.boolean(), name]))
    .optional()
    .describe('Name to expression.'),
  tables: z
    .record(z.string(), z.record(z.string(), z.union([z.number(), z.string()])))
    .optional()
    .describe("Name to rows, each a range such as '13..19' and its value."),
  passages: z
    .record(z.string(), text)
    .optional()
    .describe('Name to text, which {{name}} puts into any other.'),
  opening: z.array(route).optional().describe('Events dealt in order before the first turn.'),
  events: z.array(event),
  actions: z.array(action).optional().describe('What the player can start from a list.'),
  achievements: z.array(achievement).optional(),
  upkeep: z.array(upkeep).optional().describe('What happens between cards.'),
  dangers: z.array(danger).optional().describe('Fair warning of what is about to go wrong.'),
  retrospective: retrospective.optional(),
  theme: theme.optional(),
  words: words.optional(),
  messages: z
    .record(z.string(), text)
    .optional()
    .describe("Replaces lines of the game's own, by id."),
  playstyles: z.array(playstyle).optional().describe('Extra bots for the playtest.'),
  media: z
    .record(z.string(), name)
    .optional()
    .describe(
      'Filled in when the pack is read: each file that it names, to a hash of its content.',
    ),
});

/** As a program builds one. The engine only ever reads it. */
export type WrittenPack = z.infer<typeof packSchema>;

type Read<Schema> = DeepReadonly<z.infer<Schema>>;

export type Pack = Read<typeof packSchema>;
export type PackEvent = Read<typeof event>;
export type PackOption = Read<typeof option>;
export type PackAction = Read<typeof action>;
export type PackResult = Read<typeof result>;
export type PackRoute = Read<typeof route>;
export type PackAchievement = Read<typeof achievement>;
export type Character = Read<typeof character>;
export type Condition = Read<typeof condition>;
export type Effect = Read<typeof effect>;
export type Stat = Read<typeof stat>;
