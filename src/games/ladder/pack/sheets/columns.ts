import { packSchema } from '../schema';

/** A sheet's columns: every field of an event, of an option and of a gamble, by name. */

export interface Column {
  header: string;
  owner: 'event' | 'option';
  /** The keys that lead from its owner to the field. */
  keys: readonly string[];
}

const eventShape = packSchema.shape.events.element.shape;
const optionShape = eventShape.options.element.shape;
const branchKeys = Object.keys(optionShape.chance.unwrap().shape.success.shape);

/** Of the fields that both have, these are the option's unless the header says "event". */
const OPTION_FIRST = ['effects', 'end'];
const USUAL_ORDER = [
  'event',
  'stage',
  'weight',
  'title',
  'description',
  'requires',
  'option',
  'label',
  'effects',
  'outcome',
];
const HEADER_ROWS = 50;

function listColumns(owner: Column['owner'], shape: object, other: object): Column[] {
  return Object.keys(shape)
    .filter((key) => key !== 'options' && key !== 'chance')
    .map((key) => {
      const isSecond = key in other && OPTION_FIRST.includes(key) !== (owner === 'option');
      return {
        header: key === 'id' ? owner : isSecond ? `${owner} ${key}` : key,
        owner,
        keys: [key],
      };
    });
}

export const COLUMNS: readonly Column[] = [
  ...listColumns('event', eventShape, optionShape),
  ...listColumns('option', optionShape, eventShape),
  { header: 'chance', owner: 'option', keys: ['chance', 'percent'] },
  { header: 'bonus', owner: 'option', keys: ['chance', 'bonus'] },
  ...['success', 'failure'].flatMap((branch) =>
    branchKeys.map((key): Column => ({
      header: `${branch} ${key}`,
      owner: 'option',
      keys: ['chance', branch, key],
    })),
  ),
];

export function isUsual({ header }: Column): boolean {
  return USUAL_ORDER.includes(header);
}

/** "Option Requires", "option_requires" and "option.requires" are one header. */
function foldHeader(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._:\ufeff\u200b-]+/g, '');
}

const byHeader = new Map(
  COLUMNS.flatMap((column) => {
    const { header, owner, keys } = column;
    const spellings = [
      header,
      [owner, ...keys].join(''),
      ...(keys[0] === 'chance' ? [keys.join('')] : []),
    ];
    return spellings.map((spelling) => [foldHeader(spelling), column] as const);
  }),
);
for (const [other, header] of Object.entries({ id: 'event', percent: 'chance', goto: 'next' })) {
  byHeader.set(other, byHeader.get(header)!);
}

export function findColumn(header: string): Column | undefined {
  return byHeader.get(foldHeader(header));
}

/** A title, a date or blank rows may stand above the header, which names the event, and the option or its label. */
export function findHeaderRow(rows: readonly (readonly string[])[]): number {
  return rows.slice(0, HEADER_ROWS).findIndex((cells) => {
    const headers = cells.map((cell) => findColumn(cell)?.header);
    return headers.includes('event') && (headers.includes('option') || headers.includes('label'));
  });
}

/** "C12", from places that count from 0. */
export function nameCell(row: number, column: number): string {
  const letters = (index: number): string =>
    index < 0
      ? ''
      : letters(Math.floor(index / 26) - 1) + (10 + (index % 26)).toString(36).toUpperCase();
  return `${letters(column)}${row + 1}`;
}
