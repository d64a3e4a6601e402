import { create } from 'zustand';
import { InputError } from '../../core/errors';

interface Question<Choice extends string> {
  title: string;
  message: string;
  /** Labels by the answer that they give. The first is the suggested one. */
  choices?: { [Key in Choice]?: string };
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

/** Does the work. If bad input or the browser stops it, tells the player why. */
export async function explainRefusal(title: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) {
      throw error;
    }
    await ask({ title, message: `${error.message} Nothing was changed.`, cancel: 'OK' });
  }
}
