import { hashWords } from '../../../../core/hash';
import type { Expression, Rulebook, Segment, Template, Values } from '../../pack/rulebook';
import { holds, tidy } from '../../pack/values';
import { turnOf } from '../play/position';
import type { Phrase } from './records';

type Part = Exclude<Phrase, string>[number];

/** What a text depends on. A career is one. */
export interface TextContext {
  readonly rulebook: Rulebook;
  readonly values: Values;
  readonly player: string;
  readonly seed: string;
  readonly card?: { readonly seenSlot: number };
}

/** Settles a text's conditions and variants, and takes its values as they stand. */
export function resolveText(context: TextContext, template: Template): Phrase {
  return typeof template === 'string'
    ? template
    : joinPhrases(
        template.map((segment) => resolveSegment(context, segment)),
        '',
      );
}

/** Leaves out the empty ones. */
export function joinPhrases(phrases: readonly Phrase[], joint: string): Phrase {
  const parts: Part[] = [];
  for (const part of phrases
    .filter((phrase) => phrase !== '')
    .flatMap((phrase, index) => [index > 0 ? joint : '', phrase].flat())) {
    if (typeof part === 'string' && typeof parts.at(-1) === 'string') {
      parts.push((parts.pop() as string) + part);
    } else if (part !== '') {
      parts.push(part);
    }
  }
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

function resolveSegment(context: TextContext, segment: Segment): Phrase {
  if (typeof segment === 'string') {
    return segment;
  }
  const { values, seed, card } = context;
  switch (segment.kind) {
    case 'player':
      return context.player;
    case 'value':
      return resolveValue(context, segment.expression);
    case 'plural':
      return resolveValue(context, segment.expression, segment.forms);
    case 'if':
      return resolveText(
        context,
        segment.branches.find(({ requires }) => holds(requires, values))?.body ?? '',
      );
    case 'vary': {
      // A hash and not a roll, so that showing a card twice shows the same words and moves no dice.
      const [word] = hashWords(
        [seed, segment.salt, turnOf(context), card && values[card.seenSlot]].join('/'),
      );
      return resolveText(context, segment.branches[word % segment.branches.length]!.body);
    }
  }
}

function resolveValue(
  { rulebook, values }: TextContext,
  expression: Expression,
  forms?: string,
): Phrase {
  const value = tidy(expression.evaluate(values));
  const { field, unit } = expression;
  if (field?.source === 'stage' || (field?.source === 'past' && field.path === 'past.stage')) {
    return rulebook.stages.find(({ id }) => id === value)?.name ?? '';
  }
  if (field?.source === 'past' && field.path === 'past.epitaph') {
    const title = rulebook.retrospective.epitaphs.find(({ id }) => id === value)?.title ?? '';
    return [title]
      .flat()
      .filter((part) => typeof part === 'string')
      .join('');
  }
  if (typeof value === 'string' && (value !== '' || !field)) {
    return value;
  }
  // Adding zero turns -0, which a save could not tell from 0, into 0.
  const kept = typeof value !== 'number' ? value : Number.isNaN(value) ? null : value + 0;
  return [
    {
      value: kept,
      ...(unit && typeof value === 'number' && { path: unit.path }),
      ...(forms && { forms }),
    },
  ];
}
