// What the native HUD says over the picture is said under it: the view's legend and the mistake's diff.
import { element } from "../dom.js";

// The same ramp as debug_heat in common/shaders/views.glsl.
function heatColour(t) {
  const blue = 0.15 + (t < 0.5 ? 0.5 * Math.sin(2 * Math.PI * t) : 0) + 0.5 * t ** 8;
  return `rgb(${[Math.min(2.2 * t, 1), t * t, blue].map((channel) => Math.round(255 * channel)).join(" ")})`;
}

function heatLegend(top) {
  const bar = element("span", { className: "heat" });
  bar.style.background = `linear-gradient(to right, ${Array.from({ length: 17 }, (_, i) => heatColour(i / 16)).join()})`;
  return element("p", {}, "0", bar, `${Number(top.toPrecision(6))}+`);
}

const summaryOf = ({ name, summary }) => element("p", {}, element("b", {}, name), `: ${summary}`);
const diffRow = (sign, label, code) => element("div", { className: label }, element("b", {}, `${sign} ${label}`), element("code", {}, code));
export const diffOf = (edits) =>
  element("div", { className: "diff" }, ...edits.flatMap(({ right, wrong }) => [diffRow("-", "right", right), diffRow("+", "wrong", wrong)]));

export function captionsFor({ view, mistake }) {
  const captions = [];
  if (view) captions.push(summaryOf(view));
  if (view?.heatMax > 0) captions.push(heatLegend(view.heatMax));
  if (mistake?.excuse) captions.push(element("p", {}, mistake.excuse));
  else if (mistake) captions.push(summaryOf(mistake), diffOf(mistake.edits));
  return captions;
}
