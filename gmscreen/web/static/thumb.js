// What a thumb does to the whole page: nothing moves from under it, and a double tap is one tap.

const LONGEST_PRESS = 1000,
  CLICK_DELAY = 80,
  DOUBLE_TAP = 400,
  SAME_SPOT = 24;

/** @type {{at: number, x: number, y: number, control: Element | null} | null} */
let last = null;

/**
 * The second tap may land on whatever the first has brought up, so it goes by the spot as well as the button.
 * @param {MouseEvent} event
 */
function isAnEcho({ target, timeStamp: at, clientX: x, clientY: y, detail }) {
  const node = /** @type {Element} */ (target),
    control = node.closest("button, summary");
  if (node.closest("input, select, textarea, label")) return false;
  if (last && at - last.at < DOUBLE_TAP) {
    const again = Boolean(control) && control === last.control;
    // A stepper makes no move, and is meant to be drummed on. A key's click has no spot.
    if (again ? !node.closest(".stepper") : detail > 0 && Math.hypot(x - last.x, y - last.y) < SAME_SPOT) return true;
  }
  last = { at, x, y, control };
  return false;
}

/**
 * `draw` is called after each tap. Returns whether a thumb is down.
 * @param {() => void} draw
 */
export function watch(draw) {
  let pressed = 0;
  const pressFor = (/** @type {number} */ time) => () => {
    clearTimeout(pressed);
    pressed = setTimeout(() => {
      pressed = 0;
      draw();
    }, time);
  };
  addEventListener("pointerdown", pressFor(LONGEST_PRESS));
  addEventListener("pointerup", pressFor(CLICK_DELAY));
  addEventListener("pointercancel", pressFor(0));
  addEventListener(
    "click",
    event => {
      clearTimeout(pressed);
      pressed = 0;
      if (!isAnEcho(event)) return;
      event.stopPropagation();
      event.preventDefault();
      draw();
    },
    true
  );
  addEventListener("click", draw);
  return () => pressed !== 0;
}
