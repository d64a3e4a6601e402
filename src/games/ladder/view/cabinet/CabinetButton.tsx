import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { explainRefusal } from '../../../../shell/ui/questions';
import type { Rulebook } from '../../pack/rulebook';
import { useSay } from '../language';

export function CabinetButton({ open }: { open(): Rulebook | Promise<Rulebook> }): ReactNode {
  const say = useSay();
  const [dialog, setDialog] = useState<ReactNode>(null);

  async function show(): Promise<void> {
    const [{ Cabinet }, rulebook] = await Promise.all([import('./Cabinet'), open()]);
    setDialog(<Cabinet rulebook={rulebook} onClose={() => setDialog(null)} />);
  }

  return (
    <>
      <Button icon={Trophy} onClick={() => void explainRefusal(say('title.notOpened'), show)}>
        {say('cabinet.name')}
      </Button>
      {dialog}
    </>
  );
}
