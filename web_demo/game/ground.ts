import type { Ground } from "sinew";
import { type Mesh, Vector3 } from "three";
import { Facets, type Paint } from "./facets.js";

export type Heights = (x: number, z: number) => number;

const CELLS = 88;

/** Cells are half a metre wide near the origin, where feet must meet them, and grow out to 120 m. */
function gridLine(index: number): number {
  const along = (2 * index) / CELLS - 1;
  return 21 * along + 99 * along ** 9;
}

/** A landscape that reaches to the haze. */
export function createGround(heightAt: Heights, paint: Paint): Mesh {
  const placeCorner = (column: number, row: number) => {
    // Straying from the grid hides it.
    const x = gridLine(column + 0.3 * Math.sin(column * 12.9 + row * row * 7.3));
    const z = gridLine(row + 0.3 * Math.sin(row * 5.7 + column * column * 3.1));
    return new Vector3(x, heightAt(x, z), z);
  };
  const side = CELLS + 1;
  const corners = Array.from({ length: side * side }, (_, i) =>
    placeCorner(i % side, Math.floor(i / side)),
  );
  const corner = (column: number, row: number) => corners[row * side + column] as Vector3;
  const facets = new Facets();
  for (let row = 0; row < CELLS; row++) {
    for (let column = 0; column < CELLS; column++) {
      const [left, right] = [corner(column, row + 1), corner(column + 1, row)];
      facets.addTriangle(corner(column, row), left, right, paint);
      facets.addTriangle(corner(column + 1, row + 1), right, left, paint);
    }
  }
  return facets.toMesh();
}

/** Answers foot planting. Across the edge of a step, the slope is that of the gentler side. */
export function groundOf(heightAt: Heights): Ground {
  const reach = 0.01;
  return (x, _y, z) => {
    const height = heightAt(x, z);
    const slope = (dx: number, dz: number) => {
      const ahead = heightAt(x + dx, z + dz) - height;
      const behind = height - heightAt(x - dx, z - dz);
      return (Math.abs(ahead) < Math.abs(behind) ? ahead : behind) / reach;
    };
    const normal = new Vector3(-slope(reach, 0), 1, -slope(0, reach)).normalize();
    return { height, normal: [normal.x, normal.y, normal.z] };
  };
}
