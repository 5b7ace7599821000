// Passes keys, the mouse and fingers to the chapter.
import { isSideways } from "../touch.js";

const WHEEL_PIXELS_PER_NOTCH = 100;
const NOTCHES_PER_PINCH = 10; // a notch zooms by a tenth

// A key is known by the letter on it, so the labels hold on any Latin layout. Other scripts, and
// digits that need Shift, go by the key's place.
function characterOf({ key, code }) {
  if (/^[a-z0-9 ]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) || code.startsWith("Digit") ? code.match(/^(?:Key|Digit)(.)$/)?.[1] : undefined;
}

// Keys work while the focus is anywhere in a panel, on a slider too.
export function passKeys(root, player) {
  const pressed = new Map(); // by place, since Shift may change a key's character before it is let go
  const release = (code) => {
    if (pressed.has(code)) player.key(pressed.get(code), false);
    pressed.delete(code);
  };
  root.addEventListener("keydown", (event) => {
    const character = characterOf(event);
    const activates = character === " " && event.target.matches("button, summary, select, [type=file]");
    if (!player.chapter || !character || activates || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    pressed.set(event.code, character);
    player.key(character, true, event.shiftKey);
  });
  root.addEventListener("keyup", ({ code }) => release(code));
  root.addEventListener("focusout", () => [...pressed.keys()].forEach(release));
}

// A swipe that starts up or down always scrolls the page. So does the wheel, until the picture is clicked.
export function passPointers(player) {
  const { canvas, chapter } = player;
  const fingers = new Map();
  let landing; // of a finger that may yet turn out to scroll the page
  const spread = () => {
    const [a, b] = fingers.values();
    return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) + 1;
  };
  const listen = (type, listener) => canvas.addEventListener(type, (event) => {
    listener(event);
    player.wake();
  });
  const lift = ({ pointerId }) => {
    fingers.delete(pointerId);
    landing = undefined;
    for (const right of [false, true]) chapter.button(right, false);
  };

  listen("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    landing = event.pointerType !== "mouse" && fingers.size === 1 ? event : undefined;
    chapter.cursor(event.offsetX, event.offsetY, true);
    chapter.button(event.button === 2 || player.dragsLight, fingers.size === 1 && !landing);
  });
  listen("pointermove", (event) => {
    if (landing && !isSideways(landing, event)) return;
    if (landing) chapter.button(player.dragsLight, true);
    landing = undefined;
    const pinching = fingers.size >= 2 && fingers.has(event.pointerId);
    const before = pinching ? spread() : 0;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (pinching) chapter.scroll(NOTCHES_PER_PINCH * Math.log(spread() / before));
    else chapter.cursor(event.offsetX, event.offsetY, false);
  });
  listen("pointerup", (event) => {
    canvas.focus({ preventScroll: true });
    lift(event);
  });
  listen("pointercancel", lift);
  listen("contextmenu", (event) => event.preventDefault());
  listen("wheel", (event) => {
    if (document.activeElement !== canvas) return;
    event.preventDefault();
    chapter.scroll(-event.deltaY / WHEEL_PIXELS_PER_NOTCH);
  });
}
