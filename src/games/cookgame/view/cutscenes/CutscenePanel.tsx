import { useEffect, type ReactNode } from 'react';
import { rumble } from '../../../../shell/input/rumble';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import { Portrait } from '../art/Portrait';
import { playEffect } from '../sound/effects';
import { closePanel, sendCommand, useSession, useView } from '../store';
import type { Cutscene } from './scripts';
import './cutscene.css';

/** The caption under a cutscene. The town stands still while it plays. */
export function CutscenePanel({ scene, beat }: { scene: Cutscene; beat: number }): ReactNode {
  const session = useSession();
  const { speakerId, speaker, line, figure, sound, liftOff } = scene.beats[beat]!;
  const last = beat === scene.beats.length - 1;
  useEffect(() => {
    session.setSpeed(0);
    return () => session.setSpeed(1);
  }, [session]);
  useEffect(() => void (sound && playEffect(sound)), [sound, beat]);
  useEffect(() => void (liftOff && rumble(0.7, 0.3)), [liftOff]);
  const finish = (): void => {
    closePanel();
    if (scene.deed) {
      sendCommand(scene.deed);
    }
  };
  const advance = (): void =>
    last ? finish() : useView.setState({ panel: { kind: 'cutscene', scene, beat: beat + 1 } });
  return (
    // The rest of the double click that began the scene must not take the focus from Next.
    <div role="presentation" onMouseDown={(event) => event.preventDefault()}>
      <Dialog title={scene.title} onClose={finish} className="panel cutscene tone-butter">
        <div className="media" role="status">
          <Portrait id={speakerId} expression="delighted" size={64} />
          <p className="grow">
            <b>{speaker}:</b> {line}
          </p>
        </div>
        <div className="row">
          <strong key={beat} className="figure grow">
            {figure}
          </strong>
          <Button primary data-first onClick={advance}>
            {last ? 'Carry on' : 'Next'}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
