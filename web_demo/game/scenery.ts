import { Color, Group } from "three";
import { createGround } from "./ground.js";
import type { Place } from "./places.js";
import { addRuin, createGlow } from "./ruin.js";
import { type Circle, earthAt, pathAt, swell } from "./terrain.js";
import { addWilds } from "./wilds.js";
import { Workshop } from "./workshop.js";

/** All of a place that stands still. */
export class Scenery extends Group {
  readonly obstacles: readonly Circle[];

  constructor(place: Place) {
    super();
    const shop = new Workshop(place);
    addRuin(shop);
    addWilds(shop, place);
    const path = new Color(place.colors.path);
    const ground = createGround(earthAt, ({ x, z }) =>
      shop
        .between(place.colors.ground, 0.5 + 0.5 * swell(x * 0.4 + place.seed, z * 0.4))
        .lerp(path, pathAt(x, z))
        .multiplyScalar(shop.random(0.97, 1.03)),
    );
    const solids = shop.solids.toMesh();
    solids.castShadow = true;
    this.add(ground, solids, shop.trimmings.toMesh(), createGlow(place.colors.gate));
    this.obstacles = shop.obstacles;
  }
}
