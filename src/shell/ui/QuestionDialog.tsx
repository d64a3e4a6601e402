import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useQuestion } from './questions';

export function QuestionDialog(): ReactNode {
  const question = useQuestion();
  if (!question) {
    return null;
  }
  const { title, message, choices = {}, cancel = 'Cancel', answer } = question;
  return (
    <Dialog key={title} title={title} onClose={() => answer(null)} keepsKeys>
      <p role="alert">{message}</p>
      <div className="shell-row">
        {Object.entries(choices).map(([choice, label], index) => (
          <Button key={choice} primary={index === 0} onClick={() => answer(choice)}>
            {label}
          </Button>
        ))}
        <Button onClick={() => answer(null)}>{cancel}</Button>
      </div>
    </Dialog>
  );
}
