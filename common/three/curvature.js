// How a mesh bends. A port of sd_fit_curvature in surface_detail.h.
import { firstEquals } from "./triangles.js";

const TERMS = 5; // u, v, u^2 / 2, u v, v^2 / 2
const MOST_NEIGHBOURS = 48;
const PULL_TO_FLAT = 1e-6;
const HOLD_FLAT = 1e6;
const WORST_MISFIT = 0.25;

function ringsOf(indices, first) {
  const rings = first.map(() => new Set());
  for (let corner = 0; corner < indices.length; corner += 3) {
    const triangle = [0, 1, 2].map((k) => first[indices[corner + k]]);
    for (const from of triangle) {
      for (const to of triangle) if (rings[from].size < MOST_NEIGHBOURS) rings[from].add(to);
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
function fit(centre, neighbours, pullToFlat) {
  const unitOf = (axis) => Math.max(0, ...neighbours.map(({ uv }) => Math.abs(uv[axis] - centre.uv[axis])));
  const [uUnit, vUnit] = [unitOf("x"), unitOf("y")];
  if (uUnit === 0 || vUnit === 0) return null;

  const rows = Array.from({ length: TERMS }, () => new Array(TERMS + 3).fill(0));
  for (const { position, uv } of neighbours) {
    const [u, v] = [(uv.x - centre.uv.x) / uUnit, (uv.y - centre.uv.y) / vUnit];
    const { x, y, z } = position.clone().sub(centre.position);
    const terms = [u, v, u * u / 2, u * v, v * v / 2, x, y, z];
    for (let r = 0; r < TERMS; r++) {
      for (let k = 0; k < terms.length; k++) rows[r][k] += terms[r] * terms[k];
    }
  }
  for (let r = 2; r < TERMS; r++) rows[r][r] += pullToFlat;
  if (!solve(rows)) return null;
  const units = [uUnit, vUnit, uUnit * uUnit, uUnit * vUnit, vUnit * vUnit];
  return rows.map((row, r) => row.slice(TERMS).map((value) => value / units[r]));
}

// Whether the fitted surface passes near the neighbours, for their distance from the centre.
function isFaithful([du, dv, duu, duv, dvv], centre, neighbours) {
  let [misses, distances] = [0, 0];
  for (const { position, uv } of neighbours) {
    const [u, v] = [uv.x - centre.uv.x, uv.y - centre.uv.y];
    position.clone().sub(centre.position).toArray().forEach((moved, k) => {
      misses += (du[k] * u + dv[k] * v + duu[k] * u * u / 2 + duv[k] * u * v + dvv[k] * v * v / 2 - moved) ** 2;
      distances += moved ** 2;
    });
  }
  return misses <= WORST_MISFIT ** 2 * distances;
}

// For each vertex, [du, dv, duu, duv, dvv], or null if it cannot be fitted. Equal vertices count as
// one, so the fit stops only at a seam.
export function fitCurvature({ vertices, indices }, tangents) {
  const first = firstEquals(vertices.map(({ position, normal, uv }, i) => [...position, ...normal, ...uv, tangents.getW(i)].join()));
  const rings = ringsOf(indices, first);
  const fitted = [];
  first.forEach((vertex, i) => {
    if (vertex < i) {
      fitted.push(fitted[vertex]);
      return;
    }
    const twoRings = new Set(rings[i]);
    for (const near of rings[i]) for (const far of rings[near]) twoRings.add(far);
    const [nearest, all] = [rings[i], twoRings].map((ring) => [...ring].slice(0, MOST_NEIGHBOURS).map((other) => vertices[other]));
    const curved = fit(vertices[i], all, PULL_TO_FLAT);
    fitted.push(curved && !isFaithful(curved, vertices[i], all) ? fit(vertices[i], nearest, HOLD_FLAT) : curved);
  });
  return fitted;
}
