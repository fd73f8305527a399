import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { fitShadow } from "../viewer/shadows.js";

/** Colours are sRGB. */
export interface Weather {
  readonly zenith: number;
  /** Also the haze's. */
  readonly horizon: number;
  readonly sun: number;
  readonly toSun: readonly [x: number, y: number, z: number];
  /** What lights the shade, from above and from below. */
  readonly shade: number;
  readonly bounce: number;
}

/** Shadows fall within this many metres of the origin. */
const SHADOW_REACH = 19;

const SKY_VERTEX = `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const SKY_FRAGMENT = `
  uniform vec3 zenith, horizon;
  varying vec3 direction;
  void main() {
    vec3 ray = normalize(direction);
    vec2 at = vec2(ray.x * 7.0, ray.y * 46.0);
    float wisps = sin(at.y + 1.7 * sin(at.x)) * sin(at.x * 1.3 + sin(at.y * 0.6) + 2.0);
    float cloud = smoothstep(0.25, 1.0, wisps) * smoothstep(0.04, 0.14, ray.y);
    vec3 clear = mix(horizon, zenith, smoothstep(0.02, 0.26, ray.y));
    gl_FragColor = vec4(mix(clear, mix(horizon, vec3(1.0), 0.5), 0.45 * cloud), 1.0);
    #include <colorspace_fragment>
  }`;

/** The sky, the haze, and the lights and shadows that go with them. */
export class Daylight {
  readonly #sun = new DirectionalLight(0xffffff, 3.3);
  readonly #rim = new DirectionalLight(0xffffff, 0.9);
  readonly #ambient = new HemisphereLight(0xffffff, 0xffffff, 2);
  readonly #haze = new Fog(0xffffff, 10, 130);
  readonly #zenith = new Color();

  constructor(scene: Scene) {
    const sky = new Mesh(
      new SphereGeometry(1, 16, 8),
      new ShaderMaterial({
        uniforms: { zenith: { value: this.#zenith }, horizon: { value: this.#haze.color } },
        vertexShader: SKY_VERTEX,
        fragmentShader: SKY_FRAGMENT,
        side: BackSide,
        depthWrite: false,
      }),
    );
    sky.frustumCulled = false;
    sky.renderOrder = 1; // Last, so that it shades only what is left.

    const { shadow } = this.#sun;
    this.#sun.castShadow = true;
    shadow.camera.left = shadow.camera.bottom = -SHADOW_REACH;
    shadow.camera.right = shadow.camera.top = SHADOW_REACH;
    shadow.camera.far = 6 * SHADOW_REACH;
    shadow.bias = -0.0002;
    shadow.normalBias = 0.03;
    shadow.radius = 1.5;

    scene.fog = this.#haze;
    scene.add(sky, this.#sun, this.#rim, this.#ambient);
  }

  set(weather: Weather): void {
    const toSun = new Vector3(...weather.toSun).normalize();
    this.#zenith.set(weather.zenith);
    this.#haze.color.set(weather.horizon);
    this.#sun.color.set(weather.sun);
    this.#sun.position.copy(toSun).multiplyScalar(3 * SHADOW_REACH);
    this.#rim.color.set(weather.horizon);
    this.#rim.position.set(-toSun.x, 0.25, -1);
    this.#ambient.color.set(weather.shade);
    this.#ambient.groundColor.set(weather.bounce);
  }

  fitShadows(pixels: number): void {
    fitShadow(this.#sun.shadow, pixels);
  }
}
