// What a split picture adds to a panel: a handle for the divider, and each side's label.
import { element, setText } from "../dom.js";
import { isSideways } from "../touch.js";

const DIVIDER_KEY_STEP = 0.02;

function addDivider(panel, player) {
  const handle = element("button", { type: "button", className: "divider" }, "↔");
  handle.setAttribute("aria-label", "The divider: drag it, or use the arrow keys");
  const moveTo = (share) => player.set("divider", Math.min(Math.max(share, 0), 1).toFixed(3));
  let landing; // until the drag is known to be no scroll
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    landing = event.pointerType === "mouse" ? undefined : event;
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId) || (landing && !isSideways(landing, event))) return;
    landing = undefined;
    const { left, width } = panel.stage.getBoundingClientRect();
    moveTo((event.clientX - left) / width);
  });
  handle.addEventListener("keydown", ({ key }) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction) moveTo(Number(player.values.divider) + direction * DIVIDER_KEY_STEP);
  });
  player.on("frame", () => (handle.style.left = `${100 * player.values.divider}%`));
  panel.stage.append(handle);
}

export function addSides(panel, player) {
  addDivider(panel, player);
  const labels = [element("span"), element("span")];
  panel.under.prepend(element("div", { className: "sides" }, ...labels));
  player.on("frame", () => player.chapter.sideLabels().forEach((text, side) => setText(labels[side], text)));
}
