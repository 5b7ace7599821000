// One BC4 block: the further apart its two ends are, the further each texel moves to its level.
import { mix, show, snap, spaced } from "./kit/maths.js";

const STEPS = 7; // between eight levels
const BETWEEN_THE_ENDS = [163, 148, 139, 166, 152, 141, 127, 157, 144, 128, 112, 146, 133, 116];
const FOLLOWED = 2; // the texel whose sum is shown
const LAST = BETWEEN_THE_ENDS.length + 1;

export default {
  hint: "Put a cliff in the block: drag its highest texel up, or its lowest down.",
  start: { high: 170, low: 100 },

  compute({ high, low }) {
    const values = [high, ...BETWEEN_THE_ENDS, low];
    const apart = (high - low) / STEPS;
    const stored = values.map((value) => mix(low, high, Math.round((value - low) / apart) / STEPS));
    return { values, stored, apart, worst: Math.max(...values.map((value, i) => Math.abs(stored[i] - value))) };
  },

  panes: [{
    title: "Sixteen texels in blue, and what the GPU reads in gold",
    box: [-3, 50, LAST + 1, 220],
    aspect: 1.15,
    handles: [
      { name: "The highest texel", at: ({ high }) => [0, high], move: ([, y]) => ({ high: snap(y, 1, 170, 210) }) },
      { name: "The lowest texel", at: ({ low }) => [LAST, low], move: ([, y]) => ({ low: snap(y, 1, 60, 100) }) },
    ],
    draw(pen, { high, low, values, stored }) {
      for (const level of spaced(low, high, STEPS)) pen.line([[-0.8, level], [LAST + 0.8, level]], "dim thin");
      for (const end of [low, high]) pen.label([-2, end], show(end), "dim");
      values.forEach((value, i) => {
        pen.line([[i, value], [i, stored[i]]], "red thick");
        pen.dot([i, stored[i]], "gold");
        pen.dot([i, value], "blue", 3);
      });
    },
  }],

  readout: ({ high, low, apart, values, stored, worst }) => [
    ["ink", `The levels are (${high} − ${low}) / ${STEPS} = ${show(apart, 1)} apart`],
    ["gold", `${values[FOLLOWED]} becomes ${show(stored[FOLLOWED], 1)}`],
    ["red", `The largest move is ${show(worst, 1)}, and none can be over ${show(apart / 2, 1)}`],
  ],
};
