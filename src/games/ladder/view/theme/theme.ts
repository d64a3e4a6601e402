import '@fontsource/fraunces/latin-400-italic.css';
import '@fontsource/fraunces/latin-400.css';
import '@fontsource/fraunces/latin-700.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import '@fontsource/patrick-hand/latin-400.css';
import '@fontsource/rye/latin-400.css';
import '@fontsource/special-elite/latin-400.css';
import { useLayoutEffect, type CSSProperties } from 'react';
import '../../../../shell/ui/theme.css';
import { PALETTES } from '../../content/looks';
import type { Style } from '../../content/vocabulary';
import type { Pack } from '../../pack/schema';
import './base.css';
import './crayon.css';
import './memo.css';
import './poster.css';

export function styleOf(theme: Pack['theme']): Style {
  return theme?.style ?? 'memo';
}

function listColours(theme: Pack['theme']): [string, string][] {
  const palette = { ...PALETTES[styleOf(theme)], ...theme?.colors };
  return Object.entries(palette).map(([name, colour]) => [`--${name}`, colour!]);
}

/** Spread on an element, to dress it and all inside it in a pack's theme. */
export function themeProps(theme: Pack['theme']): { 'data-style': Style; style: CSSProperties } {
  return { 'data-style': styleOf(theme), style: Object.fromEntries(listColours(theme)) };
}

/** Dresses the whole page, so that the shell's menus match. */
export function usePageTheme(theme: Pack['theme']): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.style = styleOf(theme);
    listColours(theme).forEach(([name, colour]) => root.style.setProperty(name, colour));
  }, [theme]);
}
