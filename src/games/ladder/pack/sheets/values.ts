import { InputError } from '../../../../core/errors';

/** Turns a cell's text into a field's value. What can't be told for sure throws an `InputError`. */

/** A spreadsheet would take such text for a formula, or we would trim it, so it is written with an apostrophe before it. */
const FORMULA_LIKE = /^'*([\s=+\-@＝＋－＠]|#[A-Z/0]+[!?]?$)/;
/** And such text for a number, a date or a truth, which it would then write in its own way. */
const VALUE_LIKE = /^(\d[\d.,:/% -]*|true|false)$/i;
const DATE = /^\d{1,4}([-./])\d\d?\1\d{1,4}(?![\d.,])|^\d\d?:\d\d/;
const FAILED_FORMULA = /^(#(NAME\?|REF!|VALUE!|DIV\/0!|N\/A|NUM!|ERROR!)|Err:5\d\d)$/;
const YES =
  /^(true|yes|y|x|1|✓|✔|wahr|ja|vrai|oui|verdadero|verdadeiro|s[íi]m?|истина|да|是|はい|نعم)$/i;
const NO = /^(false|no|n|0|-|falsch|nein|faux|non|falso|não|ложь|нет|否|いいえ|لا)$/i;
const QUOTED_OR_JOINT = /(?<![\p{L}\p{N}])(?:"[^"]*"|'[^']*')|[;；]/gu;

/** Undefined where a sheet does not show which it uses. */
export type DecimalSign = '.' | ',' | undefined;

export const NUMBER_KEYS = ['weight', 'priority', 'cooldown', 'percent'];

/** Three digits after one separator may be a fraction, or may be thousands. */
const TWO_NUMBERS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The sign that a sheet's other numbers show it to use. */
export function findDecimalSign(cells: readonly string[]): DecimalSign {
  const signs = cells.flatMap((cell) =>
    TWO_NUMBERS.test(cell.trim())
      ? []
      : (/^[-+\d\s.,]*([.,])(?!\d{3}\s*$)\d+\s*%?$/.exec(cell)?.[1] ?? []),
  );
  return new Set(signs).size === 1 ? (signs[0] as DecimalSign) : undefined;
}

export function guardText(text: string): string {
  return FORMULA_LIKE.test(text) || unguard(text) !== text ? `'${text}` : text;
}

/** A writer's "007" or "1/2" must come back as it went. */
export function guardProse(text: string): string {
  return VALUE_LIKE.test(text) ? `'${text}` : guardText(text);
}

function unguard(cell: string): string {
  const isGuarded =
    cell.startsWith("'") &&
    (FORMULA_LIKE.test(cell.slice(1)) || VALUE_LIKE.test(cell.replace(/^'+/, '')));
  return isGuarded ? cell.slice(1) : cell;
}

export function readCell(key: string, cell: string, decimalSign: DecimalSign): unknown {
  if (FAILED_FORMULA.test(cell.trim())) {
    throw new InputError(
      `This cell shows ${cell.trim()}, so the spreadsheet took it for a formula. Type its text again, after an apostrophe.`,
    );
  }
  const text = unguard(cell.trimStart());
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const items = (): string[] =>
    lines.length > 1
      ? lines
      : text
          .trim()
          .replace(/^\[(.*)\]$/, '$1')
          .split(/[,;|，；、]/)
          .map((item) => item.trim())
          .filter(Boolean);
  if (NUMBER_KEYS.includes(key)) {
    return readNumber(key === 'percent' ? text.trimEnd().replace(/%$/, '') : text, decimalSign);
  }
  switch (key) {
    case 'once':
    case 'secret':
    case 'end':
      return readYesOrNo(text.trim());
    case 'requires':
    case 'visible':
      return lines.flatMap((line) => readLongForm(line) ?? splitAtSemicolons(line));
    case 'effects':
      // Semicolons are left to the compiler, which knows which of them stand inside text.
      return lines.flatMap((line) => readLongForm(line) ?? line.replace(/[;；]$/, '').trimEnd());
    case 'next': {
      const routes = lines.flatMap(
        (line): unknown[] => readLongForm(line) ?? splitAtSemicolons(line).map(readRoute),
      );
      return routes.length === 1 && typeof routes[0] === 'string' ? routes[0] : routes;
    }
    case 'stage':
      return items().length === 1 ? items()[0] : items();
    case 'formerly':
      return items();
    case 'bonus':
      return Object.fromEntries(
        lines.flatMap(splitAtSemicolons).map((line) => readBonus(line, decimalSign)),
      );
    case 'mood':
    case 'icon':
      return text.trim().toLowerCase();
    default:
      return /^(id|character|nextStage|picture|sound|music)$/.test(key) ? text.trim() : text;
  }
}

/** A number as any country's spreadsheet shows one. Other text is left, to be read as an expression. */
function readNumber(written: string, decimalSign: DecimalSign): number | string {
  const text = written
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '');
  if (DATE.test(text)) {
    throw new InputError(
      `This takes a number, but the spreadsheet has made a date or a time of it (${text}). Format the cell as a number, and type it again.`,
    );
  }
  if (TWO_NUMBERS.test(text) && decimalSign === ',') {
    return Number(text.replace('.', '').replace(',', '.'));
  }
  if (TWO_NUMBERS.test(text) && !decimalSign) {
    throw new InputError(
      `${text} could be ${text.replace(/[.,]/, '')} or ${Number(text.replace(',', '.'))}. Write the first with no separator, or the second with one more 0.`,
    );
  }
  const isEnglish = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const isContinental = /^[-+]?[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$/.test(text);
  const digits = isEnglish
    ? text.replaceAll(',', '')
    : (isContinental ? text.replaceAll('.', '') : text).replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits) ? Number(digits) : written.trim();
}

function readYesOrNo(text: string): boolean {
  if (!YES.test(text) && !NO.test(text)) {
    throw new InputError(`This takes TRUE or FALSE, but is "${text}".`);
  }
  return YES.test(text);
}

function readRoute(line: string): unknown {
  const [, event, condition] = /^(.+?) if (.+)$/.exec(line) ?? [];
  return event ? { event: event.trim(), requires: [condition] } : line;
}

function readBonus(line: string, decimalSign: DecimalSign): [string, unknown] {
  const [, path = line, points = ''] = /^(.{0,300}?)(?: *[:=] *|\s+(?=\S+$))(.+)$/.exec(line) ?? [];
  return [path, readNumber(points, decimalSign)];
}

/** What can't be put on one line is written as a JSON list. */
function readLongForm(line: string): unknown[] | undefined {
  try {
    return /^[[{]/.test(line) ? [JSON.parse(line)].flat() : undefined;
  } catch {
    return undefined;
  }
}

function splitAtSemicolons(line: string): string[] {
  return line
    .replace(QUOTED_OR_JOINT, (match) => (match.length === 1 ? '\n' : match))
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean);
}
