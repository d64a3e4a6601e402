import { PRESSABLE } from './focus';

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_TAP = { milliseconds: 350, pixels: 32 };

interface Click {
  control: Element | null;
  words: string;
  time: number;
  x: number;
  y: number;
}

/**
 * A button that appears under the pointer, or changes its words there, ignores the rest of that
 * double click or tap. One that stays as it was takes every click, so "+" can be hammered.
 */
export function guardDoubleClicks(): void {
  let first: Click | null = null;
  let byTouch = false;
  let pressedByKey: EventTarget | null = null;
  window.addEventListener(
    'pointerdown',
    (event) => (byTouch = event.pointerType !== 'mouse'),
    true,
  );
  window.addEventListener(
    'click',
    (event) => {
      // Keys, the gamepad and scripts count no clicks.
      if (event.detail === 0) {
        return;
      }
      const click = describe(event);
      const continues = first && (byTouch ? isSecondTap(first, click) : isLaterClick(first, event));
      if (continues && click.control && !isSameButton(first!, click)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        first = click;
      }
    },
    true,
  );
  // Nor does it select the words that have taken the button's place.
  window.addEventListener(
    'mousedown',
    (event) => {
      if (
        first?.control &&
        isLaterClick(first, event) &&
        describe(event).control !== first.control
      ) {
        event.preventDefault();
      }
    },
    true,
  );
  guardSliders(() => first);
  // Enter that is held down would press each button that the focus went on to.
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) {
        pressedByKey = event.target;
      } else if (/^(Enter| )$/.test(event.key) && event.target !== pressedByKey) {
        event.preventDefault();
      }
    },
    true,
  );
}

/** A slider moves as the button goes down, before there is a click to refuse. */
function guardSliders(lastClick: () => Click | null): void {
  let kept: { slider: HTMLInputElement; value: string } | null = null;
  window.addEventListener('keydown', () => (kept = null), true);
  window.addEventListener(
    'pointerdown',
    (event) => {
      const [first, slider] = [lastClick(), event.target];
      const isStray =
        slider instanceof HTMLInputElement &&
        slider.type === 'range' &&
        first?.control &&
        first.control !== slider &&
        isSecondTap(first, describe(event));
      kept = isStray ? { slider, value: slider.value } : null;
    },
    true,
  );
  const undo = (event: Event): void => {
    if (kept && event.isTrusted && event.target === kept.slider) {
      kept.slider.value = kept.value;
      event.stopImmediatePropagation();
    }
  };
  window.addEventListener('input', undo, true);
  window.addEventListener('change', undo, true);
}

function describe({ target, timeStamp, clientX, clientY }: MouseEvent): Click {
  const found = target instanceof Element ? target.closest(`${PRESSABLE}, label`) : null;
  const control = found instanceof HTMLLabelElement ? found.control : found;
  const words = control?.getAttribute('aria-label') ?? control?.textContent ?? '';
  // A price or a count may change without making it another button.
  return { control, words: words.replace(/\P{L}/gu, ''), time: timeStamp, x: clientX, y: clientY };
}

function isSameButton(first: Click, second: Click): boolean {
  return first.control === second.control && first.words === second.words;
}

function isLaterClick(first: Click, { detail, timeStamp }: MouseEvent): boolean {
  // The count goes on rising for somebody who clicks through screen after screen on purpose.
  return detail === 2 || (detail > 2 && timeStamp - first.time < DOUBLE_CLICK_MILLISECONDS);
}

/** iOS counts every tap as a first. */
function isSecondTap(first: Click, second: Click): boolean {
  return (
    second.time - first.time < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.pixels
  );
}
