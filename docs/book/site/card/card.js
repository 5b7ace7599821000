// The live test card, with a switch for each fault.
import { diffOf } from "../demo/captions.js";
import { bookUrl, element } from "../dom.js";
import { mountCube } from "./cube.js";
import { readParts } from "./model.js";
import { loadImage, mapFiles, Painter } from "./painter.js";

const fetchFile = (name) => fetch(bookUrl(`check/${name}`));

function slider(name, light, key, redraw) {
  const oninput = ({ target }) => {
    light[key] = target.valueAsNumber;
    redraw();
  };
  return element("label", {}, name, element("input", { type: "range", min: -75, max: 75, value: light[key], oninput }));
}

async function start(place) {
  const canvas = element("canvas", { width: 1280, height: 720, role: "img" });
  const gl = canvas.getContext("webgl2", { depth: false });
  if (!gl) throw new Error("this browser has no WebGL2");
  const [{ shaders, faults }, glb, ...images] = await Promise.all([
    fetchFile("live.json").then((response) => response.json()),
    fetchFile("card.glb").then((response) => response.arrayBuffer()),
    ...mapFiles.map((name) => loadImage(`check/${name}`)),
  ]);
  const painter = new Painter(gl, readParts(glb), images);
  const light = { yaw: 58, pitch: 28 };
  const redraw = () => painter.draw(light);
  const caption = element("div", { className: "caption", ariaLive: "polite" });
  const pinned = element("div", { className: "pinned" }, canvas, caption);
  const fixes = JSON.parse(place.dataset.fixes);

  function choose(fault) {
    painter.useShaders(shaders.map((text) => (fault ? text.replace(fault.right, fault.wrong) : text)));
    redraw();
    let reading = fault ? `The card reads ${fault.words}.` : "The card reads MAP ON, and nothing else.";
    if (fault?.words === "NO MAP") reading = "MAP ON has gone.";
    canvas.ariaLabel = reading;
    const link = fault ? element("a", { href: `#${fixes[fault.words]}` }, "How to fix it") : "";
    caption.replaceChildren(element("p", {}, reading, " ", link), fault ? diffOf([fault]) : "");
  }

  function choice(fault) {
    const onchange = () => {
      choose(fault);
      pinned.scrollIntoView({ block: "nearest" }); // it leaves the screen with the end of the list
    };
    return element("label", {}, element("input", { type: "radio", name: "fault", checked: !fault, onchange }), fault?.cause ?? "No fault");
  }
  place.append(
    pinned,
    element("div", { className: "switches" },
      element("div", { className: "light" }, slider("Light, across", light, "yaw", redraw), slider("Light, up", light, "pitch", redraw)),
      element("fieldset", {}, element("legend", {}, "Make a fault"), choice(), ...faults.map(choice))));
  choose();
}

export function mountCard(place) {
  if (place.dataset.fault) mountCube(place);
  else start(place).catch((error) => place.replaceChildren(`The live card cannot run: ${error.message}.`));
}
