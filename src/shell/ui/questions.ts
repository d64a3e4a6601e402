import { create } from 'zustand';
import { InputError } from '../../core/errors';
import { t } from '../language/language';

interface Question<Choice extends string> {
  title: string;
  message: string;
  /** Labels by the answer that they give. The first is the suggested one. */
  choices?: { [Key in Choice]?: string };
  /** The choices that lose something. If the first is one, the focus starts on Cancel. */
  destructive?: readonly NoInfer<Choice>[];
  cancel?: string;
}

/** The question before something that can't be undone. */
export interface Loss {
  title: string;
  message: string;
  /** The label of the button that goes ahead. */
  action: string;
  cancel?: string;
}

export const useQuestion = create<
  (Question<string> & { answer(choice: string | null): void }) | null
>(() => null);

/** Pauses the game and puts a question. Resolves to the choice, or to null for none. */
export function ask<Choice extends string>(question: Question<Choice>): Promise<Choice | null> {
  useQuestion.getState()?.answer(null);
  return new Promise((resolve) => {
    const answer = (choice: string | null): void => {
      useQuestion.setState(null, true);
      resolve(choice as Choice | null);
    };
    useQuestion.setState({ ...question, answer }, true);
  });
}

/** Asks before something that can't be undone, with the focus on leaving it be. */
export async function confirmLoss({ action, ...question }: Loss): Promise<boolean> {
  return (await ask({ ...question, choices: { yes: action }, destructive: ['yes'] })) !== null;
}

/** Does the work. If bad input or the browser stops it, tells the player why. */
export async function explainRefusal(title: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) {
      throw error;
    }
    await ask({
      title,
      message: t('shell.nothingChanged', { reason: error.message }),
      cancel: t('shell.ok'),
    });
  }
}
