import { sealCapture, type Capture } from '../../core/files/save';
// Inline, so that it needs no network and goes into a one-file game.
import SealingWorker from './sealing.worker?worker&inline';

/** A save's text while its checksum, which costs several times the capture, is made in a worker. */
export interface PendingText {
  /** Rejects if the save is too large to write. */
  readonly ready: Promise<string>;
  /** Does the work at once on this thread, for a page that may never run again. Null if it fails. */
  finishNow(): string | null;
}

interface Job {
  succeed(text: string): void;
  doItHere(): void;
}

/** The worker answers in the order in which it was asked. */
const jobs: Job[] = [];
let worker: Worker | null | undefined;

export function sealInBackground(capture: Capture): PendingText {
  let text: string | undefined;
  let job!: Job;
  const ready = new Promise<string>((resolve, reject) => {
    job = {
      succeed: (sealed) => resolve((text = sealed)),
      doItHere(): void {
        try {
          job.succeed(text ?? sealCapture(capture));
        } catch (error) {
          reject(error);
        }
      },
    };
  });
  if (worker === undefined) {
    worker = startWorker();
  }
  if (worker) {
    jobs.push(job);
    worker.postMessage(capture);
  } else {
    job.doItHere();
  }
  return {
    ready,
    finishNow(): string | null {
      job.doItHere();
      return text ?? null;
    },
  };
}

function startWorker(): Worker | null {
  try {
    const started = new SealingWorker();
    started.addEventListener('message', ({ data }) => jobs.shift()?.succeed(data));
    started.addEventListener('error', (event) => {
      // A host's policy forbids workers, or a save can't be sealed. This thread will tell which.
      event.preventDefault();
      started.terminate();
      worker = null;
      jobs.splice(0).forEach((job) => job.doItHere());
    });
    return started;
  } catch {
    return null;
  }
}
