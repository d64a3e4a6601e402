import { useLayoutEffect, useState, type RefObject } from 'react';
import { useSettings } from '../../../../shell/settings/settings';

/** One, two or three columns. */
export type Layout = 'narrow' | 'medium' | 'wide';

const PIXELS_PER_REM = 16;
const LEAST_WIDTH = { medium: 760, wide: 1100 };

/** Follows the element's own width, since the workshop gives the desk only part of the window. */
export function useLayout(element: RefObject<HTMLElement | null>): Layout {
  const [layout, setLayout] = useState<Layout>('narrow');
  const interfaceSize = useSettings((settings) => settings.interfaceSize);
  useLayoutEffect(() => {
    const measured = element.current!;
    const measure = (): void => {
      // In the style sheets' pixels, which Interface size scales.
      const width =
        (measured.clientWidth * PIXELS_PER_REM) /
        parseFloat(getComputedStyle(document.documentElement).fontSize);
      setLayout(
        width >= LEAST_WIDTH.wide ? 'wide' : width >= LEAST_WIDTH.medium ? 'medium' : 'narrow',
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element, interfaceSize]);
  return layout;
}
