// The dais, its columns and the gate.

import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import { DAIS, DAIS_HEIGHT, GATE, heightAt, STEPS } from "./terrain.js";
import type { Workshop } from "./workshop.js";

const BLOCK = new BoxGeometry();
const DRUM = new CylinderGeometry(1, 1, 1, 10);
const ARCH = { radius: 1.3, spring: 2.2, thickness: 0.55 } as const;
const JOINT = 0.018;

/** A ring of paving stones, each a block that is bent around the dais. */
function addCourse(shop: Workshop, inner: number, outer: number, top: number): void {
  const count = Math.round(outer * 6.5);
  const start = shop.random(0, Math.PI);
  for (let i = 0; i < count; i++) {
    const bend = ({ x, y, z }: Vector3) => {
      const radius = z > 0 ? outer : inner + 2 * JOINT;
      const angle = start + (2 * Math.PI * (i + x)) / count - (2 * x * JOINT) / outer;
      const height = y > 0 ? top : top - 2 * STEPS.rise;
      return new Vector3(
        DAIS.x + radius * Math.sin(angle),
        height,
        DAIS.z + radius * Math.cos(angle),
      );
    };
    const covered = shop.random() < 0.25 ? shop.random(0.2, 0.6) : 0;
    const paint = shop.paint(shop.between(shop.colors.stone), covered);
    // Darker risers make the steps plain under any sun.
    shop.solids.addShape(BLOCK, bend, (centre, normal) =>
      paint(centre, normal).multiplyScalar(0.6 + 0.4 * normal.y),
    );
  }
}

function addDais(shop: Workshop): void {
  const courses = 5;
  const width = DAIS.radius / courses;
  for (let i = 0; i < courses; i++) addCourse(shop, i * width, (i + 1) * width, DAIS_HEIGHT);
  for (let i = 1; i < STEPS.count; i++) {
    const outer = DAIS.radius + i * STEPS.tread;
    addCourse(shop, outer - STEPS.tread - 0.1, outer, DAIS_HEIGHT - i * STEPS.rise);
  }
  const mortar = shop.paint(new Color(shop.colors.stone[0]).multiplyScalar(0.45));
  const radius = DAIS.radius - 0.05;
  shop.put(DRUM, [DAIS.x, 0, DAIS.z], [radius, 2 * DAIS_HEIGHT - 0.03, radius], [0, 0, 0], mortar);
}

function addColumn(shop: Workshop, degrees: number, drums: number): void {
  const angle = (degrees * Math.PI) / 180;
  const x = DAIS.x + (DAIS.radius - 0.55) * Math.sin(angle);
  const z = DAIS.z - (DAIS.radius - 0.55) * Math.cos(angle);
  const stone = () => shop.paint(shop.between(shop.colors.stone), 0.8);
  let y = heightAt(x, z);
  shop.put(BLOCK, [x, y + 0.12, z], [0.85, 0.24, 0.85], [0, -angle, 0], stone());
  y += 0.24;
  for (let i = 0; i < drums; i++, y += 0.6) {
    const radius = 0.33 - 0.012 * i;
    const lean = shop.random(-0.03, 0.03);
    shop.put(DRUM, [x, y + 0.3, z], [radius, 0.59, radius], [lean, shop.random(), 0], stone());
  }
  if (drums >= 4) shop.put(BLOCK, [x, y + 0.1, z], [0.8, 0.22, 0.8], [0, -angle, 0], stone());
  shop.obstacles.push({ x, z, radius: 0.45 });
}

function addArch(shop: Workshop): void {
  const stone = () => shop.paint(shop.between(shop.colors.stone), 0.8);
  const { radius, spring, thickness } = ARCH;
  for (const x of [GATE.x - radius, GATE.x + radius]) {
    for (let i = 0; i < 4; i++) {
      const width = thickness + (i % 3 === 0 ? 0.16 : 0);
      const y = DAIS_HEIGHT + ((i + 0.5) * spring) / 4;
      const turn = shop.random(-0.06, 0.06);
      shop.put(BLOCK, [x, y, GATE.z], [width, spring / 4 - JOINT, width], [0, turn, 0], stone());
    }
    shop.obstacles.push({ x, z: GATE.z, radius: 0.42 });
  }
  const wedges = 9;
  for (let i = 0; i < wedges; i++) {
    const size = thickness * (2 * i + 1 === wedges ? 1.35 : 1);
    const bend = ({ x, y, z }: Vector3) => {
      const angle = Math.PI * ((i + 0.5 + 0.96 * x) / wedges - 0.5);
      const out = radius + y * size;
      const height = DAIS_HEIGHT + spring + out * Math.cos(angle);
      return new Vector3(GATE.x + out * Math.sin(angle), height, GATE.z + z * size);
    };
    shop.solids.addShape(BLOCK, bend, stone());
  }
}

export function addRuin(shop: Workshop): void {
  addDais(shop);
  addArch(shop);
  addColumn(shop, -58, 4);
  addColumn(shop, -100, 2);
  addColumn(shop, 58, 4);
  addColumn(shop, 100, 1);
}

/** The light in the gate, which fades towards the top. */
export function createGlow(color: number): Mesh {
  const height = ARCH.spring + ARCH.radius / 2;
  const geometry = new PlaneGeometry(2 * ARCH.radius, height, 1, 8);
  const positions = geometry.getAttribute("position");
  const colors = new Float32BufferAttribute(4 * positions.count, 4);
  for (let i = 0; i < colors.count; i++) {
    colors.setXYZW(i, 1, 1, 1, 0.9 * (0.5 - positions.getY(i) / height) ** 1.5);
  }
  const material = new MeshBasicMaterial({
    color,
    vertexColors: true,
    side: DoubleSide,
    transparent: true,
    depthWrite: false,
    fog: false,
    toneMapped: false,
  });
  const glow = new Mesh(geometry.setAttribute("color", colors), material);
  glow.position.set(GATE.x, DAIS_HEIGHT + height / 2, GATE.z);
  return glow;
}
