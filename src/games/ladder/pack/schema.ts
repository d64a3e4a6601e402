import * as z from 'zod';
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
export type Value = Scalar | Scalar[];

export type Condition =
  | string
  | { path: string; op: Comparison; value: Value }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition };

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

const scalarSchema = z.union([z.number(), z.boolean(), z.string()]);
export const valueSchema = z.union([z.number(), z.boolean(), z.string(), z.array(scalarSchema)]);

const condition: z.ZodType<Condition> = z.lazy(() => conditionForms);
const conditionForms = z.union([
  name.describe('On one line: score >= 20'),
  z.strictObject({ path: name, op: z.enum(COMPARISONS), value: valueSchema }),
  z.strictObject({ all: z.array(condition) }),
  z.strictObject({ any: z.array(condition) }),
  z.strictObject({ not: condition }),
]);
const requires = z.array(condition).optional().describe('Conditions, all of which must hold.');

const effect = z.union([
  name.describe('On one line: score add -20'),
  z.strictObject({ path: name, op: z.enum(OPERATIONS), value: valueSchema }),
]);

const stat = z.strictObject({
  initial: valueSchema.describe('The value on the first turn. It sets the type.'),
  min: z.number().optional(),
  max: z.number().optional(),
  label: text.optional(),
  description: text.optional(),
  format: z.string().regex(/#/, "a pattern with # for the number, such as '$#'").optional(),
  decimals: z.int().min(0).max(6).optional(),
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
  initial: z
    .record(z.string(), valueSchema)
    .optional()
    .describe('Own starting relationship stats.'),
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
  formerly,
});

const result = z.strictObject({
  effects: z.array(effect).optional(),
  outcome: text.optional().describe('The text shown afterwards.'),
  mood,
  nextStage: name.optional(),
  turningPoint: text.optional().describe('A sentence for the retrospective.'),
});

const option = z.strictObject({
  id: name,
  label: name,
  requires,
  lockedReason: text.optional().describe('Shown while the option is locked.'),
  secret: z.boolean().optional().describe('Not shown at all while it is locked.'),
  ...result.shape,
  chance: z
    .strictObject({
      percent: z.number(),
      bonus: z
        .record(z.string(), z.number())
        .optional()
        .describe('Points for each point of a stat.'),
      success: result,
      failure: result,
    })
    .optional(),
  formerly,
});

const event = z.strictObject({
  id: name,
  stage: stageChoice,
  weight: z.number().min(0).max(1e12).describe('The chance of being dealt is proportional to it.'),
  once: z.boolean().optional(),
  cooldown: z.int().min(0).optional().describe('Turns that must pass before it is dealt again.'),
  requires,
  title: text.optional(),
  character: name.optional(),
  mood,
  icon,
  description: text,
  options: z.array(option).min(1),
  formerly,
});

const upkeep = z.strictObject({
  label: name,
  every: z.int().min(1).optional().describe('Due on every so many turns.'),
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
  epitaphs: z.array(z.strictObject({ title: name, text: text.optional(), requires })).optional(),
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
    card: name,
    stats: name,
    people: name,
    diary: name,
    retire: name,
    begin: name,
  })
  .partial();

const playstyle = z.strictObject({
  id: name,
  seeks: z.array(name).optional(),
  avoids: z.array(name).optional(),
});

export const packSchema = z.strictObject({
  $schema: text.optional(),
  id: name,
  title: text.optional(),
  tagline: text.optional(),
  author: text.optional(),
  intro: text.optional().describe('The opening text, on the title screen.'),
  startingStage: name,
  stages: z
    .array(
      z.strictObject({ id: name, name: text.optional(), description: text.optional(), formerly }),
    )
    .optional()
    .describe('Lowest first.'),
  state: z.record(z.string(), stat).optional().describe('Dotted path to stat.'),
  relationshipStats: z.record(z.string(), stat).optional().describe('Each character gets these.'),
  characters: z.array(character).optional(),
  events: z.array(event),
  upkeep: z.array(upkeep).optional().describe('What happens between cards.'),
  dangers: z.array(danger).optional().describe('Fair warning of what is about to go wrong.'),
  retrospective: retrospective.optional(),
  theme: theme.optional(),
  words: words.optional(),
  playstyles: z.array(playstyle).optional().describe('Extra bots for the playtest.'),
});

export type Pack = z.infer<typeof packSchema>;
export type PackEvent = z.infer<typeof event>;
export type PackOption = z.infer<typeof option>;
export type PackResult = z.infer<typeof result>;
export type Character = z.infer<typeof character>;
export type Effect = z.infer<typeof effect>;
export type Stat = z.infer<typeof stat>;
