// The one move that keeps a vertex 1 unit out from both of the faces that meet there.
import { add, along, dot, leaning, leanOf, scale, show, snap } from "./kit/maths.js";

const A = [0, 1];
const [LEFT, FACE_LENGTH] = [-2, 3];

export default {
  hint: "Turn the second face. The sharper the edge, the further its vertex must go.",
  start: { angle: leanOf([0.8, 0.6]) },

  compute({ angle }) {
    const b = leaning(angle);
    const divisor = 1 + dot(A, b);
    return { b, divisor, mitre: scale(add(A, b), 1 / divisor), down: leaning(angle + 90) };
  },

  panes: [{
    box: [LEFT, -1.3, 3, 1.6],
    handles: [{ name: "The second normal", at: ({ b }) => b, move: (point) => ({ angle: snap(leanOf(point), 1, -70, 135) }) }],
    draw(pen, { b, mitre, down }) {
      const mesh = [[LEFT, 0], [0, 0], scale(down, FACE_LENGTH)];
      pen.area([...mesh, [LEFT, -FACE_LENGTH]], "soil faint");
      pen.line(mesh, "soil");
      pen.line([[LEFT, 1], mitre, along(b, down, FACE_LENGTH)], "ink thin");
      pen.arrow([0, 0], A, "blue", "a");
      pen.arrow([0, 0], b, "green", "b");
      pen.arrow([0, 0], mitre, "gold thick");
      pen.label([LEFT, 1], "the shell", "dim", [0, -12]);
      pen.label([LEFT, 0], "the mesh", "dim", [0, -12]);
    },
  }],

  readout: ({ b, divisor, mitre }) => [
    ["gold", `The mitre is (a + b) / (1 + a · b) = ${show(add(A, b))} / ${show(divisor)} = ${show(mitre)}`],
    ["dim", `It is ${show(dot(mitre, A))} along a, and ${show(dot(mitre, b))} along b`],
  ],
};
