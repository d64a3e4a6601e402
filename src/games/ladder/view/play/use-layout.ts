import { useLayoutEffect, useState, type RefObject } from 'react';

/** One, two or three columns. */
export type Layout = 'narrow' | 'medium' | 'wide';

const LEAST_WIDTH = { medium: 760, wide: 1100 };

/** Follows the element's own width, since the workshop gives the desk only part of the window. */
export function useLayout(element: RefObject<HTMLElement | null>): Layout {
  const [layout, setLayout] = useState<Layout>('narrow');
  useLayoutEffect(() => {
    const measured = element.current!;
    const measure = (): void => {
      const width = measured.clientWidth;
      setLayout(
        width >= LEAST_WIDTH.wide ? 'wide' : width >= LEAST_WIDTH.medium ? 'medium' : 'narrow',
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return layout;
}
