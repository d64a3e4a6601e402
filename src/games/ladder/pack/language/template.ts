import { hashWords } from '../../../../core/hash';
import { MAX_CONDITION_DEPTH, MAX_TEXT_SIZE } from '../../content/limits';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import type { Segment, Template, Test } from '../rulebook';
import { compileExpression, compileName, compileTest, MAX_COMPILE_DEPTH } from './expression';
import { Line, MAX_MISTAKES } from './line';

/** Text with `{{tags}}` in it. A tag that can't be read is shown as written, with a warning. */

const TAG = /\{\{(?!\{)((?:(?!\{\{|\}\}).){1,2000})\}\}/gs;
/** `{{balance | £#k}}` is a plural of one form. */
const PATTERNED = /^[^|]+\|(?!\|)[^#]*#/;
const PLAYER = 'player';

/** Ours, and the spellings that writers bring from Handlebars and Jinja. */
const KEYWORDS = {
  if: /^#?if(?:\s+|(?=\())/,
  elseIf: /^(?:else ?if|elsif|elif)(?:\s+|(?=\())/,
  else: /^else$/,
  end: /^(?:end ?(?:if|vary)?|\/(?:if|vary))$/,
  vary: /^#?vary(?:\s+|$)/,
  or: /^or$/,
  plural: /^plural\s+/,
};

interface Block {
  kind: 'if' | 'vary' | 'broken';
  branches: { requires: Test | null; body: Segment[] }[];
  at: number;
}

export function compileText(text: string | undefined, place: Place, scope: Scope): Template {
  return text?.includes('{{') ? new TextCompiler(text, place, scope).compile() : (text ?? '');
}

/** Undefined for a passage that is being compiled, and so would hold itself. */
export function compilePassage(
  name: string,
  scope: Scope,
): { body: Template; size: number } | undefined {
  const key = `${scope.subject}.${name}`;
  if (!scope.passages.has(key) && scope.depth < MAX_COMPILE_DEPTH / 2) {
    scope.passages.set(key, null);
    scope.depth++;
    // A block of YAML ends in a line break, which would split the sentence that it is put into.
    const compiler = new TextCompiler(
      scope.pack.passages![name]!.replace(/\n$/, ''),
      ['passages', name],
      scope,
    );
    scope.passages.set(key, { body: compiler.compile(), size: compiler.size });
    scope.depth--;
  }
  return scope.passages.get(key) ?? undefined;
}

class TextCompiler {
  size: number;
  private readonly line: Line;
  private readonly top: Segment[] = [];
  private readonly blocks: Block[] = [];

  constructor(text: string, place: Place, scope: Scope) {
    this.line = new Line(text, place, scope);
    this.size = text.length;
  }

  compile(): Template {
    const { line } = this;
    const { text, place, scope } = line;
    let copied = 0;
    for (const { 0: written, 1: inner = '', index } of text.matchAll(TAG)) {
      this.copy(copied, index);
      copied = index + written.length;
      const tag = inner.trim();
      const known = line.mistakes.length;
      const isRead = known < MAX_MISTAKES && this.readTag(tag, index + 2 + inner.indexOf(tag));
      for (const mistake of line.mistakes.slice(known)) {
        mistake.code = mistake.code === 'undeclared-path' ? 'unknown-text-value' : mistake.code;
        mistake.message += ` Until then, ${written} is shown as it is.`;
      }
      if (!isRead || line.mistakes.length > known) {
        this.add(written);
      }
    }
    this.copy(copied, text.length);
    for (const { kind, at } of this.blocks.filter((block) => block.kind !== 'broken')) {
      scope.problems.warn(
        'syntax',
        place,
        `This {{${kind}}} has no {{end}}, so it runs to the end of the text.`,
        { text, offset: at },
      );
    }
    line.report('warn');
    return this.top;
  }

  private copy(start: number, end: number): void {
    const words = this.line.text.slice(start, end);
    if (words.includes('{{')) {
      this.line.fail(
        'syntax',
        'This {{ has no }} to close it, and is shown as it is.',
        start + words.indexOf('{{'),
      );
    }
    if (words !== '') {
      this.add(words);
    }
  }

  private add(segment: Segment): void {
    (this.blocks.at(-1)?.branches.at(-1)?.body ?? this.top).push(segment);
  }

  /** False when the tag is to be shown as it is written. */
  private readTag(tag: string, at: number): boolean {
    const { line } = this;
    const block = this.blocks.at(-1);
    const isStat = !block && line.scope.isName(tag);
    const [keyword, pattern] =
      (isStat ? undefined : Object.entries(KEYWORDS).find(([, each]) => each.test(tag))) ?? [];
    const start = at + (pattern?.exec(tag)?.[0].length ?? 0);
    const end = at + tag.length;
    switch (keyword) {
      case undefined:
        return this.readValue(tag, at);
      case 'if':
        return this.open('if', compileTest(line, start, end), at);
      case 'vary':
        return start === end
          ? this.open('vary', null, at)
          : this.readVariants(line.text.slice(start, end), at);
      case 'plural':
        return this.readPlural(start, end);
      default:
        return this.continueBlock(keyword, start, end);
    }
  }

  private open(kind: 'if' | 'vary', requires: Test | null, at: number): boolean {
    const isTooDeep = this.blocks.length >= MAX_CONDITION_DEPTH;
    if (isTooDeep) {
      this.line.fail('too-deep', `Text may go ${MAX_CONDITION_DEPTH} levels deep.`, at);
    }
    const isBroken = isTooDeep || (this.line.mistakes.at(-1)?.at as number) >= at;
    const outer = this.blocks.at(-1)?.branches.at(-1)?.body ?? this.top;
    const branches = [{ requires, body: isBroken ? outer : [] }];
    if (!isBroken) {
      this.add(kind === 'if' ? { kind, branches } : { kind, branches, salt: this.saltAt(at) });
    }
    this.blocks.push({ kind: isBroken ? 'broken' : kind, branches, at });
    return !isBroken;
  }

  private continueBlock(keyword: string, start: number, end: number): boolean {
    const { line } = this;
    const block = keyword === 'end' ? this.blocks.pop() : this.blocks.at(-1);
    const kind = keyword === 'or' ? 'vary' : 'if';
    if (block?.kind === 'broken') {
      return false;
    }
    const isSpent = kind === 'if' && block?.branches.at(-1)?.requires === null;
    if (!block || (keyword !== 'end' && (block.kind !== kind || isSpent))) {
      line.fail('syntax', `No {{${kind}}} is open here.`, line.text.lastIndexOf('{{', start));
    } else if (keyword !== 'end') {
      const known = line.mistakes.length;
      const requires = keyword === 'elseIf' ? compileTest(line, start, end) : null;
      if (line.mistakes.length === known) {
        block.branches.push({ requires, body: [] });
      }
    }
    return true;
  }

  private saltAt(at: number): number {
    return (hashWords(this.line.text.slice(at, at + 200))[0] + at) >>> 0;
  }

  private readVariants(variants: string, at: number): boolean {
    this.add({
      kind: 'vary',
      salt: this.saltAt(at),
      branches: variants.split('|').map((body) => ({ body: body.trim() })),
    });
    return true;
  }

  private readPlural(start: number, end: number): boolean {
    const { line } = this;
    const bar = line.text.indexOf('|', start);
    if (bar < 0 || bar > end) {
      line.fail(
        'syntax',
        'A plural takes a number and its forms: {{plural cups | # cup | # cups}}.',
        start,
      );
      return false;
    }
    const expression = line.expect(
      compileExpression(line, {}, start, bar),
      'number',
      'A plural',
      start,
    );
    if (expression.type !== 'faulty') {
      this.add({ kind: 'plural', expression, forms: line.text.slice(bar + 1, end).trim() });
    }
    return expression.type !== 'faulty';
  }

  private readValue(tag: string, at: number): boolean {
    const { line } = this;
    const { scope } = line;
    const passages = scope.pack.passages ?? {};
    if (PATTERNED.test(tag)) {
      return this.readPlural(at, at + tag.length);
    }
    const named = compileName(tag, line, at);
    if (!named && tag === PLAYER) {
      this.add({ kind: 'player' });
      return true;
    }
    if (!named && Object.hasOwn(passages, tag)) {
      return this.readPassage(tag, at);
    }
    if (!named && /^[\p{L}_][\p{L}\p{N}_.@]*$/u.test(tag)) {
      line.fail(
        'undeclared-path',
        scope.describeUnknown(tag, [PLAYER, ...Object.keys(passages)])[1],
        at,
      );
      return false;
    }
    const expression = named ?? compileExpression(line, {}, at, at + tag.length);
    if (expression.type !== 'faulty') {
      this.add({ kind: 'value', expression });
    }
    return expression.type !== 'faulty';
  }

  private readPassage(name: string, at: number): boolean {
    const { scope, place, text } = this.line;
    const passage = compilePassage(name, scope);
    if (!passage) {
      scope.problems.error(
        'endless-loop',
        place,
        `The passage "${name}" holds itself, or passages nested too deeply.`,
        { text, offset: at },
      );
    } else if (this.size + passage.size > MAX_TEXT_SIZE) {
      scope.problems.error(
        'too-large',
        place,
        `With its passages written out, a text may have ${MAX_TEXT_SIZE} characters.`,
      );
    } else {
      this.size += passage.size;
      this.add({ kind: 'if', branches: [{ requires: null, body: passage.body }] });
    }
    return true;
  }
}
