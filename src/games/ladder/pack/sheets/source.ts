import { describeError } from '../../../../core/errors';
import type { Problem } from '../problems';
import type { Source } from '../read/document';
import type { PackFile } from '../read/unwrap';
import { readSheets, type ReadSheet } from './cells';
import { findColumn, findHeaderRow } from './columns';
import { SheetEvents } from './events';

const NO_HEADER =
  'has no row of headers with "event", and "option" or "label", so it is not read. If it is no part of the pack, begin its name with _.';

/** Reads the events of a spreadsheet. One that holds none is only warned of, since a folder may hold a budget too. */
export function readSheetSource(file: PackFile): Source {
  const { name } = file;
  const tell = (severity: Problem['severity'], message: string, sheet = ''): Problem => ({
    severity,
    code: severity === 'error' ? 'unreadable' : 'ignored',
    message,
    path: '',
    file: name,
    ...(sheet && { sheet }),
  });
  let sheets: ReadSheet[];
  try {
    sheets = readSheets(file).filter((sheet) => !sheet.name.startsWith('_'));
  } catch (error) {
    const isOurs = holdsEvents(file);
    const problem = tell(
      isOurs ? 'error' : 'warning',
      describeError(error) + (isOurs ? '' : ' It is left out of the pack.'),
    );
    return {
      name,
      data: isOurs ? undefined : null,
      problems: [problem],
      locate: () => ({ file: name }),
    };
  }
  const read = sheets
    .filter(({ rows }) => findHeaderRow(rows) >= 0)
    .map((sheet) => new SheetEvents(name, sheet, findHeaderRow(sheet.rows)));
  // Beside sheets of events, one of notes is no surprise. One that has some of our headers is.
  const skipped = sheets.filter(
    ({ rows }) =>
      findHeaderRow(rows) < 0 &&
      (read.length === 0 || rows.slice(0, 9).some((cells) => cells.filter(findColumn).length > 2)),
  );
  const events = read.flatMap((each) => each.events);
  return {
    name,
    data: read.length > 0 ? { events } : null,
    problems: [
      ...read.flatMap((each) => each.problems),
      ...skipped.map((sheet) =>
        tell(
          'warning',
          `${sheet.name ? `The sheet "${sheet.name}"` : 'This file'} ${NO_HEADER}`,
          sheet.name,
        ),
      ),
    ],
    locate([, index, ...rest]): ReturnType<Source['locate']> {
      let remaining = Number(index);
      for (const each of read) {
        if (remaining < each.events.length) {
          return each.locate([remaining, ...rest]);
        }
        remaining -= each.events.length;
      }
      return { file: name };
    },
  };
}

/** The headers are plain letters, which show even where the rest is in an encoding that is not read. */
function holdsEvents(file: PackFile): boolean {
  try {
    return readSheets(file, { fatal: false }).some(({ rows }) => findHeaderRow(rows) >= 0);
  } catch {
    return false;
  }
}
