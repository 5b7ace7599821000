// A cube's edge from above, as [x, z]. A point is solid only if it is under both faces' ground.
import { show, snap, spaced, term } from "./kit/maths.js";
import { groundThrough } from "./kit/section.js";

const [SHELL, DEPTH] = [1.2, 0.2];
const [LEFT, BOTTOM, END] = [0.2, 0.62, 1.3];

const frontGround = groundThrough([[0, 0.15], [0.42, 0.15], [0.48, 0.75], [0.54, 0.2], [0.82, 0.2], [0.88, 0.7], [0.94, 0.1], [1.1, 0.1], [END, 0.15]]);
const sideGround = groundThrough([[0, 0.2], [0.7, 0.2], [0.76, 0.75], [0.82, 0.15], [1.05, 0.15], [1.15, 0.7], [1.25, 0.2], [END, 0.2]]);
const frontAt = (x) => SHELL - DEPTH * frontGround(x);
const sideAt = (z) => SHELL - DEPTH * sideGround(z);

// The side's outline, cut off where it passes the front's, and the front's, cut off likewise.
function solidOutline() {
  const front = spaced(LEFT, SHELL, 200).map((x) => [x, frontAt(x)]).filter(([x, z]) => x <= sideAt(z));
  const side = spaced(SHELL, BOTTOM, 200).map((z) => [sideAt(z), z]).filter(([x, z]) => z <= frontAt(x));
  return [...front, ...side, [LEFT, BOTTOM]];
}

export default {
  hint: "Drag the point round the corner. Where does the side's joint cut into the front's stone?",
  start: { x: 1.1, z: 1.15 },

  compute({ x, z }) {
    const front = { ground: frontGround(x), depth: (SHELL - z) / DEPTH };
    const side = { ground: sideGround(z), depth: (SHELL - x) / DEPTH };
    return { front, side, isAir: Math.max(front.ground - front.depth, side.ground - side.depth) > 0 };
  },

  panes: [{
    box: [LEFT, BOTTOM, 1.5, END],
    handles: [{ name: "The point", at: ({ x, z }) => [x, z], move: ([x, z]) => ({ x: snap(x, 0.01, 0.3, SHELL), z: snap(z, 0.01, 0.7, SHELL) }) }],
    draw(pen) {
      pen.area(solidOutline(), "soil faint");
      pen.line([[LEFT, 1], [1, 1], [1, BOTTOM]], "dim dashed");
      pen.line([[LEFT, SHELL], [SHELL, SHELL], [SHELL, BOTTOM]], "ink thin");
      pen.curve(frontAt, LEFT, END, "blue", 240);
      pen.line(spaced(BOTTOM, END, 200).map((z) => [sideAt(z), z]), "green");
      pen.label([LEFT, SHELL], "the shell", "dim", [0, -12]);
      pen.label([LEFT, 1], "the mesh", "dim", [0, 14]);
      pen.label([END, frontAt(END)], "front", "blue", [24, 0]);
      pen.label([SHELL, 0.85], "side", "green", [24, 0]);
    },
  }],

  readout: ({ front, side, isAir }) => [
    ["blue", `The front's gap is ${show(front.ground)} − ${term(front.depth)} = ${show(front.ground - front.depth)}`],
    ["green", `The side's gap is ${show(side.ground)} − ${term(side.depth)} = ${show(side.ground - side.depth)}`],
    ["gold", isAir ? "The larger gap is open, so the point is air" : "Both gaps are closed, so the point is solid"],
  ],
};
