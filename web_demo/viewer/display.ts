import { NeutralToneMapping, PerspectiveCamera, Scene, WebGLRenderer } from "three";

/** A longer gap between frames, as when a tab was hidden, counts as this many seconds. */
const LONGEST_FRAME = 0.25;
/** The camera sees about this many degrees each way, or more, whatever the canvas's shape. */
const FIELD_OF_VIEW = 40;

/** Calls `frame` whenever the screen wants a picture, until it throws. */
export function runFrames(frame: (seconds: number) => void): void {
  let before: number | undefined;
  const tick = (now: number) => {
    frame(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME));
    before = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

/** A canvas, a scene and a camera. It only draws. */
export abstract class Display {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.3, 400);
  readonly #renderer: WebGLRenderer;
  #size = "";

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

  draw(): void {
    this.#fit();
    this.prepare(Math.max(this.#renderer.domElement.width, this.#renderer.domElement.height));
    this.#renderer.render(this.scene, this.camera);
  }

  /** What was added to the scene is for its owner to dispose of. */
  dispose(): void {
    this.#renderer.dispose();
  }

  /** Called before each picture, with the length of its longer side. */
  protected abstract prepare(pixels: number): void;

  #fit(): void {
    const canvas = this.#renderer.domElement;
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.max(1, Math.round(canvas.clientWidth * density));
    const height = Math.max(1, Math.round(canvas.clientHeight * density));
    if (this.#size === `${width} ${height}`) return;
    this.#size = `${width} ${height}`;
    this.#renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, this.camera.aspect * 1.15);
    this.camera.updateProjectionMatrix();
  }
}
