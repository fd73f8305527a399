import { type Actor, Sinew } from "sinew";
import { Group } from "three";
import { Figure } from "../../viewer/figure.js";

/** Hero, played by a WebAssembly instance of its own. */
export class Twin extends Group {
  readonly simd: boolean;
  readonly actor: Actor;
  readonly figure: Figure;

  /** With `wantsSimd`, it has SIMD if the browser does. */
  static async create(wantsSimd: boolean): Promise<Twin> {
    const sinew = await Sinew.open("packed", {
      transformations: true,
      locateWasm: (file) => `wasm/${file}`,
      ...(wantsSimd ? {} : { simd: false }),
    });
    await sinew.load("base");
    const body = "hero/character";
    const transformations = ["plant_feet", "hero/cape", "hero/plume"];
    const blueprint = sinew.createBlueprint({ body, controller: "hero/fight", transformations });
    const figure = await Figure.create(sinew.character(body));
    return new Twin(sinew.simd, blueprint.createActor(), figure);
  }

  private constructor(simd: boolean, actor: Actor, figure: Figure) {
    super();
    this.simd = simd;
    this.actor = actor;
    this.figure = figure;
    this.add(figure.object);
  }

  step(seconds: number, speed: number): void {
    this.actor.set("velocity", [0, 0, speed]);
    this.actor.update(seconds);
    this.figure.update(this.actor);
  }

  /** Its joints' matrices, as they lie in memory. */
  get bits(): Uint32Array {
    const { buffer, byteOffset, length } = this.actor.model.array;
    return new Uint32Array(buffer, byteOffset, length);
  }
}
