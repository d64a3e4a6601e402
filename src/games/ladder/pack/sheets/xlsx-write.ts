import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../../../core/errors';
import { nameCell } from './columns';

const MAX_CELL_LENGTH = 32_767;
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Style 1 is the header's. Style 2 wraps, and keeps text from becoming a formula even when it is edited. */
const STYLES =
  `<styleSheet ${MAIN}><fonts count="2"><font/><font><b/></font></fonts>` +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3">' +
  '<xf applyAlignment="1"><alignment vertical="top"/></xf><xf fontId="1" applyFont="1"/>' +
  '<xf quotePrefix="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs>' +
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

function escapeXml(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function writeCell(value: string | number, row: number, column: number): string {
  const name = nameCell(row, column);
  if (typeof value === 'number') {
    return `<c r="${name}"><v>${value}</v></c>`;
  }
  if (value.length > MAX_CELL_LENGTH) {
    throw new InputError(
      `The text for ${name} is longer than the ${MAX_CELL_LENGTH} characters that Excel keeps in a cell. Export to .csv.`,
    );
  }
  return (
    value &&
    `<c r="${name}" s="${row === 0 ? 1 : 2}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`
  );
}

/** One sheet, whose first row stays in view. It holds no formula. */
export function writeWorkbook(name: string, rows: (string | number)[][]): Uint8Array {
  const relate = (...targets: [type: string, path: string][]): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets.map(([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`).join('')}</Relationships>`;
  const widths = rows[0]!.map((_, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column]).length), 0);
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(50, longest + 2)}" customWidth="1"/>`;
  });
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => writeCell(value, row, column)).join('')}</row>`,
  );
  const parts = {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
      `<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>` +
      `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/></Types>`,
    '_rels/.rels': relate(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relate(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml':
      `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
      `<cols>${widths.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  // A fixed date, so that the same pack gives the same bytes.
  return zipSync(Object.fromEntries(files), { mtime: '2000-01-02' });
}
