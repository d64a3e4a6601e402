import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { InputError } from '../../../../core/errors';
import { MAX_SHEET_COLUMNS, MAX_WORKBOOK_BYTES } from '../../content/limits';
import { TOO_LARGE } from '../validate/size';

/** The text of a workbook's cells. The libraries that do more can't be called without waiting, or can't be given a limit. */

export interface Sheet {
  /** Empty in a file that can hold only one. */
  name: string;
  rows: string[][];
}

type Attributes = Record<string, string | undefined>;

type NumberStyle = 'percent' | 'date' | 'plain';

interface Handlers {
  open?(tag: string, attributes: () => Attributes): void;
  text?(tag: string, text: string): void;
  close?(tag: string): void;
}

const MAX_ROWS = 1_048_576;
/** By id, Excel's own formats that show a number as something else. */
const BUILT_IN_PERCENTS = /^(9|10)$/;
const BUILT_IN_DATES = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
/** A workbook counts days from the end of 1899, and this is 1 January 1970. */
const EPOCH_DAY = 25_569;
const DAY_SECONDS = 86_400;
const SIGNIFICANT_DIGITS = 15;

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  try {
    let total = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        const isNeeded = /^xl\/.*\.(xml|rels)$/i.test(name);
        total += isNeeded ? originalSize : 0;
        if (total > MAX_WORKBOOK_BYTES) {
          throw new InputError(TOO_LARGE);
        }
        return isNeeded;
      },
    });
    const strings = readStrings(parts['xl/sharedStrings.xml']);
    const styles = readNumberStyles(parts['xl/styles.xml']);
    const targets = new Map(
      listTags(parts['xl/_rels/workbook.xml.rels'], 'Relationship').map(({ Id, Target }) => [
        Id,
        Target,
      ]),
    );
    const sheets = listTags(parts['xl/workbook.xml']!, 'sheet').map(({ name = '', id }) => {
      const path = (targets.get(id) ?? '').replace(/^(\/?xl\/|\/)?/, 'xl/');
      return { name, rows: readRows(parts[path]!, strings, styles), isFound: path in parts };
    });
    if (sheets.length === 0 || sheets.some(({ isFound }) => !isFound)) {
      throw new Error('A part is missing.');
    }
    return sheets.map(({ name, rows }) => ({ name, rows }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(
          'This workbook is damaged, or locked with a password. Save it again as .xlsx.',
        );
  }
}

function walk(xml: Uint8Array | undefined, handlers: Handlers): void {
  const bare = (name: string): string => name.slice(name.indexOf(':') + 1);
  const parser = new Parser();
  let inside = '';
  parser.on('openTag', (name, readAttributes, decode) => {
    inside = bare(name);
    handlers.open?.(inside, () =>
      Object.fromEntries(
        Object.entries(readAttributes()).map(([key, value]) => [
          bare(key),
          decodeXml(value, decode),
        ]),
      ),
    );
  });
  parser.on('text', (text, decode) => handlers.text?.(inside, decodeXml(text, decode)));
  parser.on('closeTag', (name) => {
    inside = '';
    handlers.close?.(bare(name));
  });
  if (xml) {
    parser.parse(strFromU8(xml));
  }
}

/** saxen cuts a numbered character down to 16 bits, and Excel has an escape of its own. */
function decodeXml(text: string, decode: (text: string) => string): string {
  return decode(
    text
      .replace(/\r\n?/g, '\n')
      .replace(/&#(x[\da-f]{5,6}|\d{5,7});/gi, (_, code: string) =>
        String.fromCodePoint(Number(`0${code}`)),
      ),
  )
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

function listTags(xml: Uint8Array | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (tag, attributes) => void (tag === wanted && found.push(attributes())) });
  return found;
}

function readStrings(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  // Japanese Excel keeps each text's pronunciation beside it.
  let isPhonetic = false;
  walk(xml, {
    open(tag) {
      isPhonetic ||= tag === 'rPh';
      if (tag === 'si') {
        strings.push('');
      }
    },
    text: (tag, text) => void (tag === 't' && !isPhonetic && (strings[strings.length - 1] += text)),
    close: (tag) => void (isPhonetic &&= tag !== 'rPh'),
  });
  return strings;
}

/** By style, whether it shows 0.4 as 40%, or as a time of day. */
function readNumberStyles(xml: Uint8Array | undefined): NumberStyle[] {
  const codes = new Map(listTags(xml, 'numFmt').map((tag) => [tag.numFmtId, tag.formatCode]));
  function styleOf(id = ''): NumberStyle {
    const code = codes.get(id)?.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
    if (code === undefined ? BUILT_IN_PERCENTS.test(id) : /0\s?%/.test(code)) {
      return 'percent';
    }
    return (code === undefined ? BUILT_IN_DATES.test(id) : /[dmyh]/i.test(code)) ? 'date' : 'plain';
  }
  const styles: NumberStyle[] = [];
  let isInCellStyles = false;
  walk(xml, {
    open(tag, attributes) {
      isInCellStyles ||= tag === 'cellXfs';
      if (isInCellStyles && tag === 'xf') {
        styles.push(styleOf(attributes().numFmtId));
      }
    },
    close: (tag) => void (isInCellStyles &&= tag !== 'cellXfs'),
  });
  return styles;
}

function readRows(xml: Uint8Array, strings: string[], styles: NumberStyle[]): string[][] {
  const rows: string[][] = [];
  let [row, column] = [-1, -1];
  let cell: Attributes = {};
  let value: string | undefined;
  let isFormula = false;
  walk(xml, {
    open(tag, attributes) {
      if (tag === 'row') {
        [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
      } else if (tag === 'c') {
        cell = attributes();
        const letters = /^[A-Z]+/.exec(cell.r ?? '')?.[0];
        column = letters
          ? [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1
          : column + 1;
        [value, isFormula] = [undefined, false];
      }
      isFormula ||= tag === 'f';
    },
    text: (tag, text) => void ((tag === 'v' || tag === 't') && (value = (value ?? '') + text)),
    close(tag) {
      // A formula that no spreadsheet has worked out yet has no value.
      const text =
        tag !== 'c'
          ? ''
          : value === undefined
            ? isFormula && cell.t !== 'str'
              ? '#N/A'
              : ''
            : showCell(cell, value, strings, styles);
      if (text !== '' && row >= 0 && row < MAX_ROWS && column < MAX_SHEET_COLUMNS) {
        (rows[row] ??= [])[column] = text;
      }
    },
  });
  return Array.from(rows, (cells = []) => Array.from(cells, (text = '') => text));
}

function showCell(
  { t: type = 'n', s: style }: Attributes,
  value: string,
  strings: string[],
  styles: NumberStyle[],
): string {
  if (type === 'n' && styles[Number(style)] === 'date') {
    return showDate(Number(value)) ?? value;
  }
  if (type === 'n') {
    const isPercent = styles[Number(style)] === 'percent';
    return `${Number((Number(value) * (isPercent ? 100 : 1)).toPrecision(SIGNIFICANT_DIGITS))}${isPercent ? '%' : ''}`;
  }
  return type === 's'
    ? (strings[Number(value)] ?? '')
    : type === 'b'
      ? String(value === '1')
      : value;
}

/** As 2027-05-02, 12:30 or both, and never as a count of days that could pass for a weight. */
function showDate(days: number): string | undefined {
  const seconds = Math.round((days - EPOCH_DAY) * DAY_SECONDS);
  // oxlint-disable-next-line no-restricted-globals -- it reads no clock and no time zone
  const text: string | null = new Date(seconds * 1000).toJSON();
  return text
    ?.slice(days < 1 ? 11 : 0, 19)
    .replace(/T00:00:00$|:00$/, '')
    .replace('T', ' ');
}
