import {
  Color,
  CustomBlending,
  Group,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  ShadowMaterial,
  type Vector3,
} from "three";

const POOL = 0x5a6a8a;
const LINES = 0x9db0d4;
/** The light fades out this many of the subject's radii away. */
const REACH = 3.2;

const VERTEX = `
  varying vec2 place, fromCentre;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    place = world.xz;
    fromCentre = position.xz;
    gl_Position = projectionMatrix * viewMatrix * world;
  }`;

const FRAGMENT = `
  uniform vec3 pool, lines;
  uniform float cell;
  varying vec2 place, fromCentre;
  float grid(float spacing) {
    vec2 at = place / spacing;
    vec2 pixel = fwidth(at);
    vec2 line = (1.0 - min(abs(fract(at - 0.5) - 0.5) / pixel, 1.0)) * (1.0 - min(pixel * 4.0, 1.0));
    return max(line.x, line.y);
  }
  void main() {
    float light = 1.0 - smoothstep(0.0, 1.0, length(fromCentre));
    gl_FragColor = vec4(mix(pool, lines, max(0.4 * grid(cell), 0.14 * grid(cell / 2.0))), light);
    #include <colorspace_fragment>
  }`;

/** A pool of light on a grid at height 0. It takes shadows, and hides nothing that is below it. */
export class Floor extends Group {
  readonly #cell = { value: 1 };

  constructor() {
    super();
    const plane = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
    const colors = { pool: { value: new Color(POOL) }, lines: { value: new Color(LINES) } };
    const grid = new Mesh(
      plane,
      new ShaderMaterial({
        uniforms: { ...colors, cell: this.#cell },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        // Blended, yet drawn before all else.
        blending: CustomBlending,
        depthWrite: false,
      }),
    );
    const shade = new ShadowMaterial({ color: 0x0c1220, opacity: 0.45, depthWrite: false });
    const shadows = new Mesh(plane, shade);
    shadows.receiveShadow = true;
    grid.renderOrder = shadows.renderOrder = -1;
    this.add(grid, shadows);
  }

  /** The grid stays where it is in the world. Its cells are a power of ten: a metre, for a person. */
  fit(centre: Vector3, radius: number): void {
    this.position.set(centre.x, 0, centre.z);
    this.scale.setScalar(REACH * radius);
    this.#cell.value = 10 ** Math.floor(Math.log10(radius * 1.3));
  }
}
