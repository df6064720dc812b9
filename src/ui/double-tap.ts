/** A double tap does what one tap does, on every page, even where the first has put another control under the finger. */

const SOON_MS = 300;
/** A key marked `data-repeat`, such as +, is meant to be tapped in quick succession. */
const REPEAT_MS = 160;
const NEAR_PX = 20;

let last: MouseEvent | undefined;
let isSecond = false;

export function ignoreSecondTaps(): void {
  // A tap sends this once, whereas a label passes its click on to its input.
  addEventListener(
    'mousedown',
    (event) => {
      const soon = (event.target as Element).closest?.('[data-repeat]') ? REPEAT_MS : SOON_MS;
      // A mouse counts its own double clicks, but not every touch screen does.
      const counts = event.detail > 1 || matchMedia('(pointer: coarse)').matches;
      isSecond =
        counts &&
        !!last &&
        event.timeStamp - last.timeStamp < soon &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
      if (!isSecond) last = event;
      // It would move the focus, and so open or close the keypad. Text can still be selected.
      else if (event.target !== last?.target) event.preventDefault();
    },
    true,
  );

  addEventListener(
    'click',
    (event) => {
      // The keyboard's clicks have no count.
      if (!isSecond || event.detail === 0) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
