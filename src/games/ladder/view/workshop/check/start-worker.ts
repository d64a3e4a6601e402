import { wrap, type Remote } from 'comlink';
import { InputError } from '../../../../../core/errors';
import type { DraftTasks } from './worker';

export interface DraftWorker {
  run<Result>(task: (tasks: Remote<DraftTasks>) => Promise<Result>): Promise<Result>;
  stop(): void;
}

/** A long draft takes too long to read between two keys, so it is read off the main thread. */
export function startDraftWorker(): DraftWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const tasks = wrap<DraftTasks>(worker);
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () =>
      reject(new InputError('The checker did not load. Your draft is saved: reload the page.')),
    ),
  );
  broken.catch(() => {});
  return { run: (task) => Promise.race([task(tasks), broken]), stop: () => worker.terminate() };
}
