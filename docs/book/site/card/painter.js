// Draws the card in WebGL2, with the shaders of lesson 07's standalone program.
import { bookUrl, element } from "../dom.js";

const MAPS = ["albedo", "normal", "height"];
const ATTRIBUTE_SIZES = [3, 3, 2, 4];
const VERTEX_BYTES = 48;
const EYE_DISTANCE = 5.2;
const LIGHT_DISTANCE = 30;

// From the eye's place on +Z, with a field of view of 30 degrees. There is no depth test, so z is left out.
const ZOOM = 1 / Math.tan(Math.PI / 12);
const VIEW_PROJECTION = new Float32Array([ZOOM * 9 / 16, 0, 0, 0, 0, ZOOM, 0, 0, 0, 0, 0, -1, 0, 0, 0, EYE_DISTANCE]);

export const mapFiles = MAPS.map((name) => `${name}.png`);

export async function loadImage(path) {
  const image = element("img", { src: bookUrl(path) });
  await image.decode();
  return image;
}

// Leaves it in use.
export function linkProgram(gl, sources) {
  const program = gl.createProgram();
  [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((stage, i) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, sources[i].replace("330 core", "300 es\nprecision highp float;\nprecision highp sampler2D;"));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}

export class Painter {
  constructor(gl, parts, images) {
    this.gl = gl;
    this.parts = parts.map((part) => ({ ...part, vertexArray: this.upload(part) }));
    images.forEach((image, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
      gl.texImage2D(gl.TEXTURE_2D, 0, unit === 0 ? gl.SRGB8_ALPHA8 : gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    });
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, VIEW_PROJECTION, gl.STATIC_DRAW);
  }

  upload({ vertices, indices }) {
    const { gl } = this;
    const vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    for (const [target, data] of [[gl.ARRAY_BUFFER, vertices], [gl.ELEMENT_ARRAY_BUFFER, indices]]) {
      gl.bindBuffer(target, gl.createBuffer());
      gl.bufferData(target, data, gl.STATIC_DRAW);
    }
    let offset = 0;
    ATTRIBUTE_SIZES.forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, VERTEX_BYTES, offset);
      offset += 4 * size;
    });
    return vertexArray;
  }

  useShaders(sources) {
    const { gl } = this;
    gl.deleteProgram(this.program ?? null);
    this.program = linkProgram(gl, sources);
  }

  // The light's yaw and pitch are in degrees.
  draw(light) {
    const { gl } = this;
    const at = (name) => gl.getUniformLocation(this.program, name);
    const [yaw, pitch] = [light.yaw, light.pitch].map((degrees) => degrees * Math.PI / 180);
    const toLight = [Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch), Math.cos(pitch) * Math.cos(yaw)];
    MAPS.forEach((name, unit) => gl.uniform1i(at(`${name}_map`), unit));
    gl.uniform1i(at("technique"), 4);
    gl.uniform1f(at("height_scale"), 0.08);
    gl.uniform3f(at("eye_ws"), 0, 0, EYE_DISTANCE);
    gl.uniform3fv(at("light_ws"), toLight.map((part) => LIGHT_DISTANCE * part));
    gl.uniform3f(at("light_strength"), 3300, 3000, 2600);

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(0.075, 0.085, 0.11, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { vertexArray, indices, scale: [x, y, z] } of this.parts) {
      gl.uniformMatrix4fv(at("model"), false, [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1]);
      gl.uniformMatrix3fv(at("normal_matrix"), false, [1 / x, 0, 0, 0, 1 / y, 0, 0, 0, 1 / z]);
      gl.bindVertexArray(vertexArray);
      gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
    }
  }
}
