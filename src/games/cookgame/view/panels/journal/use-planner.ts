import { proxy, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { describeError } from '../../../../../core/errors';
import type { Found, SearchProgress, SearchRequest } from '../../../sim/mixing/search';
import type { MixingTable } from '../../../sim/mixing/table';
import type { Plan } from './planner.worker';

export type Planning =
  | { phase: 'idle' }
  | { phase: 'searching'; depth: number; progress: SearchProgress }
  | { phase: 'done'; found: Found | null }
  | { phase: 'failed'; reason: string };

interface Planner {
  planning: Planning;
  start(table: MixingTable, request: SearchRequest): void;
  cancel(): void;
}

/** Each search has a worker of its own, so ending the worker cancels it and frees its memory. */
export function usePlanner(): Planner {
  const [planning, setPlanning] = useState<Planning>({ phase: 'idle' });
  const running = useRef<Worker | null>(null);
  useEffect(() => () => running.current?.terminate(), []);

  function stop(next: Planning): void {
    running.current?.terminate();
    running.current = null;
    setPlanning(next);
  }

  function start(table: MixingTable, request: SearchRequest): void {
    const { depth } = request;
    stop({ phase: 'searching', depth, progress: { step: 1, share: 0, sets: 0 } });
    const worker = new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });
    running.current = worker;
    const report = (progress: SearchProgress): void => {
      if (running.current === worker) {
        setPlanning({ phase: 'searching', depth, progress });
      }
    };
    worker.onerror = () => stop({ phase: 'failed', reason: 'The planner could not be started.' });
    wrap<Plan>(worker)(table, request, proxy(report)).then(
      (found) => stop({ phase: 'done', found }),
      (error: unknown) => stop({ phase: 'failed', reason: describeError(error) }),
    );
  }

  return { planning, start, cancel: () => stop({ phase: 'idle' }) };
}
