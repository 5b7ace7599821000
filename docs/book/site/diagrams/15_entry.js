// Where the light that reaches a hit came into the relief: the march answers up to there, and the shadow map beyond.
import { along, leaning, leanOf, scale, show, snap } from "./kit/maths.js";
import { rectangle } from "./kit/pen.js";

const WORLD_DEPTH = 0.2;
const [LEFT, RIGHT] = [-0.12, 0.56];
const SUN_BEYOND_ENTRY = 0.1;

export default {
  hint: "Lower the sun, or sink the hit. The entry moves away along the shell.",
  start: { angle: leanOf([0.8, 0.6]), depth: 0.5 },

  compute({ angle, depth }) {
    const toSun = leaning(angle);
    const hit = [0, -depth * WORLD_DEPTH];
    const way = depth * WORLD_DEPTH / toSun[1];
    return { toSun, hit, way, entry: along(hit, toSun, way), sun: along(hit, toSun, way + SUN_BEYOND_ENTRY) };
  },

  panes: [{
    box: [LEFT, -0.24, RIGHT, 0.14],
    handles: [
      { name: "The sun", at: ({ sun }) => sun, move: ([x, y], { hit }) => ({ angle: snap(leanOf([x, y - hit[1]]), 1, 0, 65) }) },
      { name: "The hit", at: ({ hit }) => hit, move: ([, y]) => ({ depth: snap(-y / WORLD_DEPTH, 0.05, 0, 1) }) },
    ],
    draw(pen, { hit, entry, sun }) {
      pen.area(rectangle(LEFT, -WORLD_DEPTH, RIGHT, 0), "soil faint");
      pen.line([[LEFT, 0], [RIGHT, 0]], "ink thin");
      pen.line([[0, 0], hit], "dim dashed");
      pen.line([hit, entry], "green thick");
      pen.line([entry, sun], "gold thick");
      pen.dot(entry, "gold");
      pen.label([LEFT, 0], "the shell", "dim", [0, -12]);
      pen.label([RIGHT, -WORLD_DEPTH], "the relief", "dim", [0, -12]);
      pen.label(hit, "hit", "green", [-28, 0]);
      pen.label(entry, "the light's entry", "gold", [64, 14]);
    },
  }],

  readout: ({ toSun, hit, way }) => [
    ["green", `The march tests a stretch of d h / (L · N) = ${show(-hit[1])} / ${show(toSun[1])} = ${show(way, 3)}`],
    ["gold", `The shadow map is read ${show(scale([toSun[0], 0, toSun[1]], way), 3)} from the hit`],
  ],
};
