import { readSettings, useSettings } from './settings';

/** Each media rule's condition as it was written. */
const conditions = new WeakMap<CSSMediaRule, string>();
let scaledFor = 1;

/** Lets style sheets follow the settings, now and whenever they change. */
export function applyAppearance(): void {
  const apply = (): void => {
    const { reducedMotion, plainFont, interfaceSize } = useSettings.getState();
    const root = document.documentElement;
    root.toggleAttribute('data-reduced-motion', reducedMotion);
    root.toggleAttribute('data-plain-font', plainFont);
    root.style.setProperty('--shell-interface-size', String(interfaceSize));
    if (interfaceSize !== scaledFor) {
      scaledFor = interfaceSize;
      scaleBreakpoints();
      // Whatever is fitted to the panels must measure them again.
      window.dispatchEvent(new Event('resize'));
    }
  };
  const reread = (): void => useSettings.setState(readSettings());
  const catchUp = (): void => void (scaledFor !== 1 && scaleBreakpoints());
  useSettings.subscribe(apply);
  // Another tab may change them, and so may a game that was left by the Back button.
  window.addEventListener('storage', reread);
  window.addEventListener('pageshow', ({ persisted }) => persisted && reread());
  apply();
  // Style sheets that come with code loaded on demand.
  document.head.addEventListener('load', catchUp, true);
}

/**
 * The build turns pixels into rems, so the root's font size scales every panel, and rectangles stay
 * true, as they do not under CSS `zoom`. Media queries ignore that size, so theirs are scaled here.
 */
function scaleBreakpoints(): void {
  for (const sheet of document.styleSheets) {
    // Another origin's sheet, such as an extension's, can't be read.
    if (!sheet.href || sheet.href.startsWith(location.origin)) {
      scaleRules(sheet.cssRules);
    }
  }
}

function scaleRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSMediaRule) {
      const written = conditions.get(rule) ?? rule.media.mediaText;
      conditions.set(rule, written);
      rule.media.mediaText = written.replace(/[\d.]+(?=px|r?em)/g, (length) =>
        String(Number(length) * scaledFor),
      );
    }
    if ('cssRules' in rule) {
      scaleRules(rule.cssRules as CSSRuleList);
    }
  }
}
