import { NeutralToneMapping, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { Daylight } from "./daylight.js";

/** A longer gap between frames, as when a tab was hidden, counts as this many seconds. */
const LONGEST_FRAME = 0.25;
/** The camera sees at least this many degrees each way, whatever the canvas's shape. */
const FIELD_OF_VIEW = 40;

/** A canvas with a camera, a sky and a sun. It only draws. */
export class Viewer {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.3, 400);
  readonly daylight = new Daylight(this.scene);
  readonly #renderer: WebGLRenderer;

  /** Throws if the browser has no WebGL 2. CSS decides the canvas's size. */
  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.shadowMap.enabled = true;
  }

  /** How many geometries and textures are on the GPU. */
  get uploads(): number {
    const { geometries, textures } = this.#renderer.info.memory;
    return geometries + textures;
  }

  /** Call it before disposing of what the scene has replaced, so that they share shaders. */
  compile(): void {
    this.#renderer.compile(this.scene, this.camera);
  }

  /** Calls `frame` whenever the screen wants a picture, until it throws. */
  run(frame: (seconds: number) => void): void {
    let before: number | undefined;
    const tick = (now: number) => {
      frame(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME));
      before = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  draw(): void {
    this.#fit();
    this.#renderer.render(this.scene, this.camera);
  }

  #fit(): void {
    const canvas = this.#renderer.domElement;
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.max(1, Math.round(canvas.clientWidth * density));
    const height = Math.max(1, Math.round(canvas.clientHeight * density));
    if (width === canvas.width && height === canvas.height) return;
    this.#renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, this.camera.aspect * 1.15);
    this.camera.updateProjectionMatrix();
    this.daylight.fitShadows(Math.max(width, height));
  }
}
