import { useEffect, type RefObject } from 'react';
import { useView } from '../store';

/** Tells the hub where the plates along the top are, so that the world's words can keep clear. */
export function usePlates(hud: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const plates = [...hud.current!.querySelectorAll('.status, .hud-top, .news')];
    const observer = new ResizeObserver(() =>
      useView.setState({ plates: plates.map((plate) => plate.getBoundingClientRect()) }),
    );
    [hud.current!, ...plates].forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }, [hud]);
}
