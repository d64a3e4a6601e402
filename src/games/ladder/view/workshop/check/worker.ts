import { expose } from 'comlink';
import { planRename } from '../find/rename';
import { checkDraft } from './check';

const tasks = { checkDraft, planRename };

export type DraftTasks = typeof tasks;

expose(tasks);
