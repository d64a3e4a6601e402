import Papa from 'papaparse';
import { InputError } from '../../../../core/errors';
import { decodeText } from '../../../../core/files/text';
import { MAX_PACK_BYTES } from '../../content/limits';
import { sizeOf, type PackFile } from '../read/unwrap';
import { TOO_LARGE } from '../validate/size';
import { findHeaderRow } from './columns';
import { readWorkbook, type Sheet } from './xlsx-read';

export interface ReadSheet extends Sheet {
  /** None in a workbook, whose numbers are no text. */
  delimiter?: string;
  /** The row, from 0, on which a quote opens and is never properly closed. */
  brokenRow?: number | undefined;
}

const OLD_ENCODING =
  'is not in UTF-8, so its accents and quotes would come out wrong. Open it in your ' +
  'spreadsheet and save it as .xlsx or, in Excel, as "CSV UTF-8". In LibreOffice, tick "Edit filter ' +
  'settings" and choose Unicode (UTF-8).';

const DELIMITERS = [',', ';', '\t'];
const PREVIEW_CHARACTERS = 50_000;

/** The cells of a .csv, .tsv or .xlsx file as text. Throws an `InputError` if it is none of those. */
export function readSheets(file: PackFile, { fatal = true } = {}): ReadSheet[] {
  if (!/\.(csv|tsv|xlsx)$/i.test(file.name)) {
    throw new InputError('This kind of spreadsheet is not read. Save it as .xlsx or .csv.');
  }
  if (sizeOf(file) > MAX_PACK_BYTES) {
    throw new InputError(TOO_LARGE);
  }
  const { name, content } = file;
  if (/\.xlsx$/i.test(name) && typeof content !== 'string') {
    return readWorkbook(content);
  }
  const text = decodeSheet(content, 'This file', fatal).replace(/\r\n?/g, '\n');
  const parse = (source: string, delimiter: string, quoteChar = '"'): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(source, { delimiter, quoteChar, newline: '\n' });
  const delimiter =
    DELIMITERS.find(
      (each) => findHeaderRow(parse(text.slice(0, PREVIEW_CHARACTERS), each).data) >= 0,
    ) ?? (/\.tsv$/i.test(name) ? '\t' : ',');
  const { data, errors } = parse(text, delimiter);
  // Google Sheets puts no quotes round the cells of a TSV, so one may begin with a quote of its own.
  const isBare = delimiter === '\t' && errors.length > 0;
  return [
    {
      name: '',
      rows: isBare ? parse(text, delimiter, '\0').data : data,
      delimiter,
      brokenRow: isBare ? undefined : errors[0]?.row,
    },
  ];
}

/** Excel's plain "CSV" is in the computer's own old encoding, and its user needs to hear what to press. */
export function decodeSheet(content: PackFile['content'], subject: string, fatal = true): string {
  try {
    return decodeText(content, subject, { fatal });
  } catch {
    throw new InputError(`${subject} ${OLD_ENCODING}`);
  }
}

export function writeCsv(rows: (string | number)[][], delimiter = ','): string {
  return `${Papa.unparse(rows, { delimiter })}\r\n`;
}
