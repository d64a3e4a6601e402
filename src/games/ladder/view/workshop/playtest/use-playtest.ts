import { proxy, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { describeError } from '../../../../../core/errors';
import type { PlaytestReport } from '../../../harness/playtest/report';
import type { Rulebook } from '../../../pack/rulebook';
import type { PlaytestSize, RunPlaytest } from './worker';

type Progress =
  | { kind: 'idle' }
  | { kind: 'running'; share: number }
  | { kind: 'failed'; reason: string }
  | { kind: 'done'; report: PlaytestReport; rulebook: Rulebook };

interface Playtest {
  progress: Progress;
  start(rulebook: Rulebook, size: PlaytestSize): Promise<void>;
  stop(): void;
}

/** Runs the bots in a worker, so that the author can write on meanwhile. */
export function usePlaytest(): Playtest {
  const [progress, setProgress] = useState<Progress>({ kind: 'idle' });
  const running = useRef<Worker | null>(null);
  useEffect(() => () => running.current?.terminate(), []);

  function end(result: Progress): void {
    running.current?.terminate();
    running.current = null;
    setProgress(result);
  }

  async function start(rulebook: Rulebook, size: PlaytestSize): Promise<void> {
    end({ kind: 'running', share: 0 });
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    running.current = worker;
    worker.addEventListener('error', () => end({ kind: 'failed', reason: 'They did not load.' }));
    // Progress comes by a channel of its own, and may arrive after the result.
    const onProgress = proxy((share: number) => {
      if (running.current === worker) {
        setProgress({ kind: 'running', share });
      }
    });
    try {
      const report = await wrap<RunPlaytest>(worker)(rulebook.pack, size, onProgress);
      end({ kind: 'done', report, rulebook });
    } catch (error) {
      end({ kind: 'failed', reason: describeError(error) });
    }
  }

  return { progress, start, stop: () => end({ kind: 'idle' }) };
}
