import {
  type Character,
  type Clip,
  type Mesh,
  type Sinew,
  SinewError,
  type Skeleton,
  type Source,
} from "sinew";
import type { AssetInfo, Contents } from "../../packer/contents.js";
import type { Packed } from "../../packer/instance.js";
import { openPacked } from "../runtime.js";

const idOf = ({ id }: AssetInfo) => BigInt(`0x${id}`);

/** One output of the packer, with all of its partitions loaded. */
export class Build {
  readonly sinew: Sinew;
  readonly contents: Contents;
  /** The characters, and then the skeletons that none of them has. */
  readonly bodies: readonly AssetInfo[];
  readonly clips: readonly AssetInfo[];

  static async open(source: Source, contents: Contents): Promise<Build> {
    const sinew = await openPacked(source);
    await Promise.all(sinew.partitions.map(({ name }) => sinew.load(name)));
    return new Build(sinew, contents);
  }

  static of({ files, contents }: Packed): Promise<Build> {
    return Build.open((file) => files.get(file), contents);
  }

  private constructor(sinew: Sinew, contents: Contents) {
    const all = (type: string) => contents.assets.filter((asset) => asset.type === type);
    const used = new Set(all("character").flatMap(({ references }) => references));
    this.sinew = sinew;
    this.contents = contents;
    this.bodies = [...all("character"), ...all("skeleton").filter(({ path }) => !used.has(path))];
    this.clips = all("animation");
  }

  body(asset: AssetInfo): Character | Skeleton {
    const { sinew } = this;
    return asset.type === "character" ? sinew.character(idOf(asset)) : sinew.skeleton(idOf(asset));
  }

  clip(asset: AssetInfo): Clip {
    return this.sinew.clip(idOf(asset));
  }

  mesh(asset: AssetInfo): Mesh {
    return this.sinew.mesh(idOf(asset));
  }

  meshesOf({ references }: AssetInfo): AssetInfo[] {
    const paths = new Set(references);
    return this.contents.assets.filter(({ type, path }) => type === "mesh" && paths.has(path));
  }

  /** Those of `clips` that the runtime agrees to play on a body. */
  clipsFor(body: AssetInfo, clips = this.clips): AssetInfo[] {
    const pose = this.sinew.createPose(this.body(body));
    const fitting = clips.filter((clip) => {
      try {
        pose.sample(this.clip(clip), 0);
        return true;
      } catch (error) {
        if (error instanceof SinewError && error.code === "mismatch") return false;
        throw error;
      }
    });
    pose.dispose();
    return fitting;
  }
}
