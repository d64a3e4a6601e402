/**
 * Runs in the page, before its scripts. It gives the game an offline audio context, whose channels
 * are what the speaker gets, the effects with the ambience, the ambience alone, and the music.
 */
export function installRecorder({ seconds, sampleRate }: { seconds: number; sampleRate: number }) {
  const { connect } = AudioNode.prototype;
  const { start } = AudioScheduledSourceNode.prototype;
  const { start: startBuffer } = AudioBufferSourceNode.prototype;
  const context = new OfflineAudioContext(4, seconds * sampleRate, sampleRate);
  const merger = new ChannelMergerNode(context, { numberOfInputs: 4 });
  context.destination.channelInterpretation = 'discrete';
  merger.connect(context.destination);
  Object.defineProperty(context, 'state', { value: 'running' });
  window.AudioContext = function () {
    return context;
  };

  const targets = new WeakMap<AudioNode, AudioNode>();
  const buses: AudioNode[] = [];
  const tap = (node: AudioNode, channel: number) => connect.call(node, merger, 0, channel);
  // The shell wires the effects to the limiter, then the ambience to the effects, then the music.
  AudioNode.prototype.connect = function (target) {
    targets.set(this, target);
    if (target === context.destination) {
      return tap(this, 0);
    }
    if (target instanceof DynamicsCompressorNode || (buses.length === 1 && target === buses[0])) {
      tap(this, buses.push(this));
    }
    return connect.call(this, target);
  };

  /** When each cue began, and its pitch. */
  const cues = new Map<number, number>();
  function noteStart(source: AudioNode, when: number): void {
    let node = source;
    while (node && !buses.includes(node)) {
      node = targets.get(node);
    }
    if (node === buses[0]) {
      cues.set(when, (source.frequency ?? targets.get(source).frequency)?.value);
    }
  }
  AudioScheduledSourceNode.prototype.start = function (when = context.currentTime) {
    noteStart(this, when);
    start.call(this, when);
  };
  AudioBufferSourceNode.prototype.start = function (when = context.currentTime) {
    noteStart(this, when);
    startBuffer.call(this, when);
  };

  // Sounds follow the frames, but nobody looks at these.
  for (const shape of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    WebGL2RenderingContext.prototype[`draw${shape}`] = () => {};
  }

  /** Plays the game in step with the sound, and leaves it a second before the end. */
  window.record = async (frameSeconds: number, leave: () => void) => {
    const frames = Math.round((seconds - 1) / frameSeconds);
    for (let frame = 0; frame <= frames; frame++) {
      void context.suspend(frame * frameSeconds).then(() => {
        if (frame < frames) {
          window.__t.step(frameSeconds);
        } else {
          leave();
        }
        return context.resume();
      });
    }
    const sound = await context.startRendering();
    const channels = [0, 1, 2, 3].map((channel) =>
      new Uint8Array(sound.getChannelData(channel).buffer).toBase64(),
    );
    return { channels, starts: [...cues] };
  };
}
