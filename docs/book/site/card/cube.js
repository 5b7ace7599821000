// The gallery's brick cube, live: lesson 07's standalone program in WebGL2, with one fault or none.
import { bookUrl, button, element } from "../dom.js";
import { RIGHT_CALLS, WRONG_CALLS } from "./cube-faults.js";
import { linkProgram, loadImage, mapFiles } from "./painter.js";

// Which way is right and which is up, on each face.
const FACES = [[[1, 0, 0], [0, 1, 0]], [[0, 0, -1], [0, 1, 0]], [[-1, 0, 0], [0, 1, 0]],
  [[0, 0, 1], [0, 1, 0]], [[1, 0, 0], [0, 0, -1]], [[1, 0, 0], [0, 0, 1]]];
const INDICES = new Uint16Array(FACES.flatMap((_, face) => [0, 1, 3, 0, 3, 2].map((corner) => 4 * face + corner)));
const [WIDTH, HEIGHT, DISTANCE] = [560, 480, 5.4];

const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function orbit(yawDegrees, pitchDegrees, distance) {
  const [yaw, pitch] = [yawDegrees, pitchDegrees].map((degrees) => degrees * Math.PI / 180);
  return [Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch), Math.cos(pitch) * Math.cos(yaw)].map((part) => distance * part);
}

// By columns. The eye looks at the origin, and sees from 1 unit away to infinity.
function viewProjection(yaw, pitch) {
  const zoom = 1 / Math.tan(Math.PI / 9); // a field of view of 40 degrees
  const [right, up, back] = [orbit(yaw + 90, 0, zoom * HEIGHT / WIDTH), orbit(yaw, pitch + 90, zoom), orbit(yaw, pitch, 1)];
  return [...[0, 1, 2].flatMap((i) => [right[i], up[i], -back[i], -back[i]]), 0, 0, DISTANCE - 2, DISTANCE];
}

function uploadCube(gl, calls) {
  const vertices = FACES.flatMap(([right, up]) => [[0, 0], [1, 0], [0, 1], [1, 1]].flatMap(([u, v]) => {
    const normal = cross(right, up);
    const position = normal.map((out, i) => out + (2 * u - 1) * right[i] + (2 * v - 1) * up[i]);
    return [...position, ...normal, u, v, ...{ right, up }[calls.tangentAlong], 1];
  }));
  for (const [target, data] of [[gl.ARRAY_BUFFER, new Float32Array(vertices)], [gl.ELEMENT_ARRAY_BUFFER, INDICES]]) {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data, gl.STATIC_DRAW);
  }
  [[3, 0], [3, 12], [2, 24], [4, 32]].slice(0, calls.attributes).forEach(([size, offset], location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, calls.stride, offset);
  });
}

function uploadMaps(gl, images, calls) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  [[gl.SRGB8_ALPHA8, gl.RGBA], [gl[calls.normalFormat], gl.RGBA], [gl.R8, gl.RED]].forEach(([format, layout], i) => {
    gl.activeTexture(gl.TEXTURE0 + calls.textureUnits[i]);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, format, layout, gl.UNSIGNED_BYTE, images[i]);
    if (calls.hasMipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl[calls.minFilter]);
  });
}

// Returns a function that draws from a yaw and a pitch.
function setUp(gl, shaders, images, calls) {
  const program = linkProgram(gl, shaders);
  const at = (name) => gl.getUniformLocation(program, name);
  uploadCube(gl, calls);
  uploadMaps(gl, images, calls);
  ["albedo_map", "normal_map", "height_map"].forEach((name, i) => gl.uniform1i(at(name), calls.samplerUnits[i]));
  gl.uniformMatrix4fv(at(calls.modelName), false, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
  gl.uniformMatrix3fv(at("normal_matrix"), false, [1, 0, 0, 0, 1, 0, 0, 0, 1]);
  gl.uniform1i(at("technique"), 4);
  gl.uniform1f(at("height_scale"), calls.heightScale);
  gl.uniform3fv(at("light_ws"), orbit(70, 40, 5));
  gl.uniform3f(at("light_strength"), 90, 79, 64);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.enable(gl.DEPTH_TEST);
  gl.clearColor(0.075, 0.085, 0.11, 1);
  return ({ yaw, pitch }) => {
    gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array(viewProjection(yaw, pitch)), gl.STREAM_DRAW);
    gl.uniform3fv(at(calls.eyeName), orbit(yaw, pitch, DISTANCE));
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, INDICES.length, gl.UNSIGNED_SHORT, 0);
  };
}

let closeOther = () => {}; // a page may have only a few contexts

async function open(place) {
  const [{ shaders }, ...images] = await Promise.all([
    fetch(bookUrl("check/live.json")).then((response) => response.json()),
    ...mapFiles.map((name) => loadImage(`check/bricks/${name}`)),
  ]);
  closeOther();
  const edits = JSON.parse(place.dataset.edits);
  const wrongShaders = shaders.map((text) => edits.reduce((edited, [right, wrong]) => edited.replaceAll(right, wrong), text));
  const sides = [["As it should be", shaders, {}], ["With the mistake", wrongShaders, WRONG_CALLS[place.dataset.fault]]].map(([name, sources, wrongCalls]) => {
    const canvas = element("canvas", { width: WIDTH, height: HEIGHT, role: "img", ariaLabel: name });
    const gl = canvas.getContext("webgl2", { alpha: false });
    if (!gl) throw new Error("this browser has no WebGL2");
    const draw = setUp(gl, sources, images, { ...RIGHT_CALLS, ...wrongCalls });
    return { gl, draw, figure: element("div", {}, canvas, name) };
  });

  const camera = { yaw: 32, pitch: 22 };
  const redraw = () => sides.forEach(({ draw }) => draw(camera));
  const slider = (name, key, most) => element("label", {}, name, element("input", {
    type: "range", min: -most, max: most, value: camera[key],
    oninput: ({ target }) => {
      camera[key] = target.valueAsNumber;
      redraw();
    },
  }));
  place.replaceChildren(
    element("div", { className: "sides" }, ...sides.map(({ figure }) => figure)),
    element("div", { className: "light" }, slider("Orbit, across", "yaw", 180), slider("Orbit, up", "pitch", 85)));
  place.querySelector("input").focus();
  redraw();
  closeOther = () => {
    for (const { gl } of sides) gl.getExtension("WEBGL_lose_context")?.loseContext();
    mountCube(place);
  };
}

export function mountCube(place) {
  const onclick = () => open(place).catch((error) => place.replaceChildren(`The live cube cannot run: ${error.message}.`));
  place.replaceChildren(button("See this mistake live", onclick));
}
