// sd_fit_curvature of surface_detail.h, for a three.js geometry that has an index, normals, UVs and tangents.
import { BufferAttribute } from "three";

export const CURVATURE_ATTRIBUTES = ["sdDu", "sdDv", "sdDuu", "sdDuv", "sdDvv"];
const TERMS = CURVATURE_ATTRIBUTES.length;
const MOST_NEIGHBOURS = 48;
const PULL_TO_FLAT = 1e-6;

const valuesAt = (attribute, i) => Array.from({ length: attribute.itemSize }, (_, k) => attribute.getComponent(i, k));

// Equal vertices count as one, so the fit stops only at a seam.
function firstEquals({ position, normal, uv, tangent }) {
  const seen = new Map();
  return Array.from({ length: position.count }, (_, i) => {
    const key = [position, normal, uv, tangent].flatMap((attribute) => valuesAt(attribute, i)).join();
    if (!seen.has(key)) seen.set(key, i);
    return seen.get(key);
  });
}

function ringsOf(index, first) {
  const rings = first.map(() => new Set());
  for (let corner = 0; corner < index.count; corner += 3) {
    const face = [0, 1, 2].map((k) => first[index.getX(corner + k)]);
    for (const from of face) {
      for (const to of face) if (rings[from].size < MOST_NEIGHBOURS) rings[from].add(to);
    }
  }
  return rings;
}

// Gauss-Jordan elimination. Each row is an equation, and then its values for x, y and z.
function solve(rows) {
  for (const [pivot, leading] of rows.entries()) {
    const divisor = leading[pivot];
    if (!(divisor > 1e-10)) return false;
    leading.forEach((value, k) => { leading[k] = value / divisor; });
    for (const row of rows) {
      const share = row === leading ? 0 : row[pivot];
      leading.forEach((value, k) => { row[k] -= share * value; });
    }
  }
  return true;
}

// Five vectors by least squares, or null where the UVs have no area.
function fit({ position, uv }, centre, neighbours) {
  const offsets = (attribute) => {
    const origin = valuesAt(attribute, centre);
    return neighbours.map((i) => valuesAt(attribute, i).map((value, k) => value - origin[k]));
  };
  const steps = offsets(uv);
  const moves = offsets(position);
  const [uUnit, vUnit] = [0, 1].map((k) => Math.max(0, ...steps.map((step) => Math.abs(step[k]))));
  if (uUnit === 0 || vUnit === 0) return null;

  const rows = Array.from({ length: TERMS }, () => new Float64Array(TERMS + 3));
  steps.forEach((step, i) => {
    const [u, v] = [step[0] / uUnit, step[1] / vUnit];
    const terms = [u, v, u * u / 2, u * v, v * v / 2, ...moves[i]];
    rows.forEach((row, r) => terms.forEach((term, k) => { row[k] += terms[r] * term; }));
  });
  for (let r = 2; r < TERMS; r++) rows[r][r] += PULL_TO_FLAT;
  if (!solve(rows)) return null;
  const units = [uUnit, vUnit, uUnit * uUnit, uUnit * vUnit, vUnit * vUnit];
  return rows.map((row, r) => row.subarray(TERMS).map((value) => value / units[r]));
}

// A vertex that cannot be fitted keeps zeros, which the shader takes for a flat surface.
export function addCurvature(geometry) {
  const first = firstEquals(geometry.attributes);
  const rings = ringsOf(geometry.index, first);
  const arrays = CURVATURE_ATTRIBUTES.map(() => new Float32Array(3 * first.length));
  first.forEach((vertex, i) => {
    const neighbours = new Set([...rings[vertex], ...[...rings[vertex]].flatMap((near) => [...rings[near]])]);
    const vectors = fit(geometry.attributes, vertex, [...neighbours].slice(0, MOST_NEIGHBOURS));
    vectors?.forEach((vector, k) => arrays[k].set(vector, 3 * i));
  });
  CURVATURE_ATTRIBUTES.forEach((name, k) => geometry.setAttribute(name, new BufferAttribute(arrays[k], 3)));
}
