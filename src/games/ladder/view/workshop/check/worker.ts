import { expose } from 'comlink';
import { openPack } from '../../../pack/cache';
import { writeSheet } from '../../../pack/sheets/export';
import { planRename } from '../find/rename';
import { checkDraft, setMedia } from './check';

const tasks = {
  checkDraft,
  setMedia,
  planRename,
  writeWorkbook: (packJson: string): Uint8Array => writeSheet(openPack(packJson), 'xlsx'),
};

export type DraftTasks = typeof tasks;

expose(tasks);
