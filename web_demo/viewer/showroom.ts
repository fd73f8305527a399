import { Color, DirectionalLight, HemisphereLight, Vector3 } from "three";
import { Display } from "./display.js";
import { dispose } from "./dispose.js";
import { Floor } from "./floor.js";
import { OrbitCamera } from "./orbit_camera.js";
import { fitShadow } from "./shadows.js";

const BACKDROP = 0x252f45;
const TO_KEY = new Vector3(0.45, 1, 0.7).normalize();
/** Shadows fall within this many of the subject's radii. */
const SHADOW_REACH = 1.8;

/** A neutral place to look at a figure in. Its floor and shadows suit whatever `orbit` frames. */
export class Showroom extends Display {
  readonly orbit: OrbitCamera;
  readonly #floor = new Floor();
  readonly #key = new DirectionalLight(0xfff3e2, 2.9);

  constructor(canvas: HTMLCanvasElement) {
    super(canvas);
    this.camera.fov = 28;
    this.orbit = new OrbitCamera(this.camera, canvas);
    this.#key.castShadow = true;
    this.#key.shadow.radius = 2.5;
    const rim = new DirectionalLight(0xbcd4ff, 1.8);
    rim.position.set(-1, 0.5, -0.8);
    const ambient = new HemisphereLight(0xdce6ff, 0x6a6470, 1.7);
    this.scene.background = new Color(BACKDROP);
    this.scene.add(this.#floor, this.#key, this.#key.target, rim, ambient);
  }

  override dispose(): void {
    this.orbit.dispose();
    this.#key.dispose();
    dispose(this.#floor);
    super.dispose();
  }

  protected override prepare(pixels: number): void {
    this.orbit.update();
    const { centre, radius } = this.orbit;
    const reach = SHADOW_REACH * radius;
    this.#floor.fit(centre, radius);
    this.#key.target.position.copy(centre);
    this.#key.position.copy(centre).addScaledVector(TO_KEY, 2 * reach);

    const { shadow } = this.#key;
    const sides = { left: -reach, right: reach, bottom: -reach, top: reach };
    Object.assign(shadow.camera, sides, { near: 0, far: 5 * reach }).updateProjectionMatrix();
    fitShadow(shadow, Math.min(pixels, 1600));
    shadow.normalBias = (8 * reach) / shadow.mapSize.x;
  }
}
