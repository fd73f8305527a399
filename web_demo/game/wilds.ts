// Trees, rocks, grass and mountains.

import {
  Color,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  Vector3,
} from "three";
import type { Place } from "./places.js";
import { ARENA, DAIS, DAIS_FOOT, distanceTo, earthAt, pathAt, swell } from "./terrain.js";
import type { Workshop } from "./workshop.js";

const TRUNK = new CylinderGeometry(0.6, 1, 1, 5, 1, true);
const TIER = new ConeGeometry(1, 1, 7);
const CROWN = new IcosahedronGeometry();
const ROCK = new DodecahedronGeometry();
const BUD = new OctahedronGeometry(0.028);
const PEAK = new ConeGeometry(1, 1, 9, 4, true);
const BARK = new Color(0x76583f);
const UP = new Vector3(0, 1, 0);

/** Points on the earth, between two distances from the arena's centre. */
function scatter(shop: Workshop, count: number, near: number, far: number): Vector3[] {
  return Array.from({ length: count }, () => {
    const angle = shop.random(0, 2 * Math.PI);
    const distance = shop.random(near, far);
    const x = ARENA.x + distance * Math.sin(angle);
    const z = ARENA.z + distance * Math.cos(angle);
    return new Vector3(x, earthAt(x, z), z);
  }).filter(({ x, z }) => distanceTo(DAIS, x, z) > DAIS_FOOT + 0.1);
}

function addPine(shop: Workshop, { x, y, z }: Vector3, size: number): void {
  const paint = shop.paint(shop.between(shop.colors.needles), 0.35);
  shop.put(
    TRUNK,
    [x, y + 0.4 * size, z],
    [0.2 * size, 1.2 * size, 0.2 * size],
    [0, 0, 0],
    shop.paint(BARK),
  );
  for (let i = 0; i < 4; i++) {
    const radius = (1.35 - 0.28 * i) * size;
    const middle = y + (1.5 + 0.75 * i) * size;
    const lean = shop.random(-0.06, 0.06);
    shop.put(TIER, [x, middle, z], [radius, 1.4 * size, radius], [lean, shop.random(), 0], paint);
  }
}

function addBroadleaf(shop: Workshop, { x, y, z }: Vector3, size: number): void {
  const paint = shop.paint(shop.between(shop.colors.leaves));
  shop.put(
    TRUNK,
    [x, y + 0.9 * size, z],
    [0.2 * size, 2.2 * size, 0.2 * size],
    [0, 0, 0],
    shop.paint(BARK),
  );
  for (let i = 0; i < 5; i++) {
    const radius = (i === 0 ? 1.2 : shop.random(0.65, 0.95)) * size;
    const out = i === 0 ? 0 : 0.85 * size;
    const middle = y + (i === 0 ? 2.9 : shop.random(2, 2.6)) * size;
    const at = [x + out * Math.sin(i * 1.6 + x), middle, z + out * Math.cos(i * 1.6 + x)] as const;
    shop.put(CROWN, at, [radius, 0.9 * radius, radius], [shop.random(), shop.random(), 0], paint);
  }
}

function addRock(shop: Workshop, { x, y, z }: Vector3, size: number): void {
  const paint = shop.paint(shop.between(shop.colors.stone).multiplyScalar(0.75), 0.8);
  const scale = [size, size * shop.random(0.55, 0.85), size * shop.random(0.75, 1)] as const;
  shop.put(ROCK, [x, y + 0.2 * size, z], scale, [shop.random(0, 0.4), shop.random(0, 6), 0], paint);
  if (size > 0.3) shop.obstacles.push({ x, z, radius: 0.85 * size });
}

function addTuft(shop: Workshop, at: Vector3): void {
  const color = new Color(shop.colors.grass).multiplyScalar(shop.random(0.7, 1.15));
  const paint = () => color;
  const tip = new Vector3();
  for (let blade = 0; blade < 4; blade++) {
    const lean = shop.random(-0.13, 0.13);
    const root = new Vector3(lean * 0.6, -0.02, shop.random(-0.06, 0.06)).add(at);
    tip.set(lean, shop.random(0.12, 0.3), shop.random(-0.05, 0.05)).add(root);
    // The camera never turns, so one side is enough. It takes the ground's light.
    const [left, right] = [root.clone().setX(root.x - 0.022), root.clone().setX(root.x + 0.022)];
    shop.trimmings.addTriangle(left, right, tip, paint, UP);
  }
  if (shop.random() > 0.22) return;
  shop.trimmings.addShape(
    BUD,
    (corner) => corner.add(tip),
    shop.paint(new Color(shop.colors.flower)),
  );
}

function addMountain(shop: Workshop, x: number, z: number, height: number): void {
  const [rock, snow] = [new Color(shop.colors.mountain), new Color(0xffffff)];
  const place = (corner: Vector3) => {
    const crag = swell(corner.x * 9 + x, corner.z * 9 + z);
    const width = height * (1.7 + 0.4 * crag);
    return corner.set(
      x + corner.x * width,
      (corner.y + 0.5 + 0.09 * crag) * height - 2,
      z + corner.z * width,
    );
  };
  shop.trimmings.addShape(PEAK, place, ({ y }) => (y > 9.5 ? snow : rock));
}

export function addWilds(shop: Workshop, { pines, tufts }: Place): void {
  for (const at of [...scatter(shop, 70, 12.5, 22), ...scatter(shop, 170, 22, 55)]) {
    const hidesHero = at.z > 0 && Math.abs(at.x) < 16;
    const hidesView = Math.abs(at.x) < -0.2 * at.z;
    if (hidesHero || hidesView || at.z > 8) continue;
    (shop.random() < pines ? addPine : addBroadleaf)(shop, at, shop.random(0.75, 1.3));
  }
  for (const at of scatter(shop, 34, 10, 15)) {
    if (pathAt(at.x, at.z) === 0) addRock(shop, at, shop.random(0.35, at.z > 2 ? 0.5 : 1.1));
  }
  for (const at of scatter(shop, 60, 2, 12)) addRock(shop, at, shop.random(0.04, 0.11));
  for (const at of scatter(shop, tufts, 2, 14)) {
    if (pathAt(at.x, at.z) < 0.4) addTuft(shop, at);
  }
  for (let x = -105; x <= 105; x += 17) {
    addMountain(shop, x + shop.random(-5, 5), shop.random(-98, -72), shop.random(11, 19));
  }
}
