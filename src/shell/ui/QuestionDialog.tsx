import type { ReactNode } from 'react';
import { t } from '../language/language';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useQuestion } from './questions';

export function QuestionDialog(): ReactNode {
  const question = useQuestion();
  if (!question) {
    return null;
  }
  const {
    title,
    message,
    choices = {},
    destructive = [],
    cancel = t('shell.cancel'),
    answer,
  } = question;
  const risky = destructive.includes(Object.keys(choices)[0] ?? '');
  return (
    <Dialog key={title} title={title} onClose={() => answer(null)} keepsKeys>
      <p role="alert">{message}</p>
      <div className="shell-row">
        {Object.entries(choices).map(([choice, label], index) => (
          <Button
            key={choice}
            primary={index === 0}
            destructive={destructive.includes(choice)}
            onClick={() => answer(choice)}
          >
            {label}
          </Button>
        ))}
        <Button data-first={risky || undefined} onClick={() => answer(null)}>
          {cancel}
        </Button>
      </div>
    </Dialog>
  );
}
