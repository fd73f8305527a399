import { type Character, type Pose, SinewError } from "sinew";
import { Box3, Group, InstancedMesh, Mesh, Vector3 } from "three";
import type { AssetInfo } from "../../packer/contents.js";
import { dispose } from "../../viewer/dispose.js";
import { Figure } from "../../viewer/figure.js";
import { SkeletonOverlay } from "../../viewer/skeleton_overlay.js";
import type { Build } from "./build.js";

interface Model {
  readonly figure: Figure;
  readonly lacksTextures: boolean;
}

/** The packer passes images through, so one may turn out to be damaged only here. */
async function createModel(character: Pick<Character, "skeleton" | "meshes">): Promise<Model> {
  try {
    return { figure: await Figure.create(character), lacksTextures: false };
  } catch (error) {
    if (!(error instanceof SinewError && error.code === "unsupported")) throw error;
    const figure = await Figure.create(character, { decodeTexture: async () => null });
    return { figure, lacksTextures: true };
  }
}

/** A character or a bare skeleton, which takes the pose of any clip that fits. */
export class Puppet {
  readonly build: Build;
  readonly body: AssetInfo;
  /** The paths of the meshes that it goes without. */
  readonly hidden: ReadonlySet<string>;
  readonly object = new Group();
  readonly overlay: SkeletonOverlay;
  readonly pose: Pose;
  readonly vertexCount: number;
  readonly #change: Pose;
  readonly #model: Model | undefined;
  readonly #meshes: Mesh[] = [];

  static async create(build: Build, body: AssetInfo, hidden: ReadonlySet<string>): Promise<Puppet> {
    const asset = build.body(body);
    if (!("meshes" in asset)) return new Puppet(build, body, hidden);
    const shown = build.meshesOf(body).filter(({ path }) => !hidden.has(path));
    const meshes = shown.map((mesh) => build.mesh(mesh));
    return new Puppet(build, body, hidden, await createModel({ skeleton: asset.skeleton, meshes }));
  }

  private constructor(build: Build, body: AssetInfo, hidden: ReadonlySet<string>, model?: Model) {
    this.build = build;
    this.body = body;
    this.hidden = hidden;
    this.pose = build.sinew.createPose(build.body(body));
    this.overlay = new SkeletonOverlay(this.pose.skeleton);
    this.#change = build.sinew.createPose(build.body(body));
    this.#model = model;
    model?.figure.object.traverse((part) => {
      if (part instanceof Mesh && !(part instanceof InstancedMesh)) this.#meshes.push(part);
    });
    this.vertexCount = this.#meshes.reduce(
      (sum, { geometry }) => sum + geometry.getAttribute("position").count,
      0,
    );
    this.object.add(this.overlay, ...(model ? [model.figure.object] : []));
  }

  get lacksTextures(): boolean {
    return this.#model?.lacksTextures ?? false;
  }

  /** With no clip it rests. An additive clip is laid over the rest pose. */
  strike(asset: AssetInfo | undefined, time: number): void {
    const { pose } = this;
    const clip = asset && this.build.clip(asset);
    if (!clip) pose.reset();
    else if (!clip.isAdditive) pose.sample(clip, time);
    else pose.reset().blend([{ pose }], [{ pose: this.#change.sample(clip, time) }]);
    this.#model?.figure.update(pose);
    if (this.overlay.visible) this.overlay.update(pose);
  }

  /** In the model's space. */
  joints(): Vector3[] {
    const { model } = this.pose;
    return Array.from({ length: model.count }, (_, joint) => new Vector3(...model.position(joint)));
  }

  /** The box round its meshes, or else its joints, in the model's space. It skins every vertex. */
  measure(): Box3 {
    if (this.vertexCount === 0) return new Box3().setFromPoints(this.joints());
    const bounds = new Box3();
    this.object.updateMatrixWorld(true);
    for (const mesh of this.#meshes) bounds.expandByObject(mesh, true);
    return bounds.translate(this.object.position.clone().negate());
  }

  dispose(): void {
    dispose(this.object);
    this.pose.dispose();
    this.#change.dispose();
  }
}
