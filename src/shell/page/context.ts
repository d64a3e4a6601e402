import { createContext, use } from 'react';
import type { GamePage } from './game-page';

export const PageContext = createContext<GamePage | null>(null);

export function usePage(): GamePage {
  const page = use(PageContext);
  if (!page) {
    throw new Error('This component belongs inside a page made by mountGame.');
  }
  return page;
}
