import { useRef } from 'react';
import { explainRefusal } from '../../../../shell/ui/questions';

/** Runs what opens a career or a draft. A second press while a pack is fetched would open two. */
export function useOpening(refusalTitle: string): (open: () => Promise<void>) => void {
  const isOpening = useRef(false);
  return (open) => {
    if (!isOpening.current) {
      isOpening.current = true;
      void explainRefusal(refusalTitle, () => open().finally(() => (isOpening.current = false)));
    }
  };
}
