import { use, useEffect } from 'react';
import { audioOutput } from '../../../../shell/audio/output';
import { PackContext, type PackLike } from '../language';
import { readMedia } from './library';

const FADE_SECONDS = 0.4;
const RETRY_MILLISECONDS = 500;
/** A fade that eases toward silence is inaudible after this many of its time constants. */
const FADES_TO_SILENCE = 5;

/** Plays a sound of the pack once. One that the browser can't decode stays silent. */
export async function playPackSound({ pack }: PackLike, file: string): Promise<void> {
  const blob = await readMedia(pack.media?.[file] ?? '');
  const output = audioOutput();
  const buffer =
    blob &&
    (await output?.context
      .decodeAudioData(new Uint8Array(blob.bytes).buffer)
      .catch(() => undefined));
  if (output && buffer) {
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(output.effects);
    source.start();
  }
}

/** Loops a piece of the pack's music, and fades to the next when it changes. */
export function useMusic(file: string | null | undefined): void {
  const hash = use(PackContext).pack.media?.[file ?? ''];
  useEffect(() => (hash === undefined ? undefined : loopMusic(hash)), [hash]);
}

/** An element streams it, where decoding minutes of music would take hundreds of megabytes. */
function loopMusic(hash: string): () => void {
  const element = Object.assign(new Audio(), { loop: true });
  let fader: GainNode | undefined;
  let isStopped = false;

  // Sound is refused until the player's first gesture, and again after a phone call.
  function resume(): void {
    const output = audioOutput();
    if (output && element.src && element.paused) {
      if (!fader) {
        fader = new GainNode(output.context, { gain: 0 });
        output.context.createMediaElementSource(element).connect(fader).connect(output.music);
        fader.gain.setTargetAtTime(1, output.context.currentTime, FADE_SECONDS);
      }
      element.play().catch(() => {});
    }
  }

  const timer = setInterval(resume, RETRY_MILLISECONDS);
  void readMedia(hash).then((blob) => {
    if (blob && !isStopped) {
      element.src = URL.createObjectURL(
        new Blob([new Uint8Array(blob.bytes)], { type: blob.type }),
      );
      resume();
    }
  });

  return () => {
    isStopped = true;
    clearInterval(timer);
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, FADE_SECONDS);
    setTimeout(
      () => {
        element.pause();
        fader?.disconnect();
        URL.revokeObjectURL(element.src);
      },
      FADES_TO_SILENCE * FADE_SECONDS * 1000,
    );
  };
}
