import { useEffect, type RefObject } from 'react';
import { useView } from '../store';

/** Measures the plates along the top, so that notices and the world's words can keep clear. */
export function usePlates(hud: RefObject<HTMLElement | null>): void {
  // Notices have another place over a panel, and move there without changing their size.
  const overPanel = useView((view) => view.panel !== null);
  useEffect(() => {
    const plates = [...document.querySelectorAll('.status, .hud-top, .shell-notices')];
    const top = hud.current!.querySelector('.hud-top')!;
    const measure = (): void => {
      const { bottom } = top.getBoundingClientRect();
      document.documentElement.style.setProperty('--hud-bottom', `${bottom}px`);
      useView.setState({ plates: plates.map((plate) => plate.getBoundingClientRect()) });
    };
    const sizes = new ResizeObserver(measure);
    [hud.current!, ...plates].forEach((element) => sizes.observe(element));
    // They make way for a headline too.
    const headlines = new MutationObserver(measure);
    headlines.observe(top, { childList: true });
    return () => [sizes, headlines].forEach((observer) => observer.disconnect());
  }, [hud, overPanel]);
}
