import type { Sinew } from "sinew";
import { Box3, Vector3 } from "three";
import { Figure } from "../../viewer/figure.js";
import type { Angle } from "../../viewer/orbit_camera.js";
import type { Page } from "../page.js";
import { openPacked } from "../runtime.js";
import { Performer } from "./performer.js";

export type Body = "hero" | "orc" | "goblin" | "troll";
type Corner = readonly [x: number, y: number, z: number];

/** The figures on a page. Their assets are those of examples/gallery/project/sinew.json. */
export class Troupe {
  readonly sinew: Sinew;
  readonly #page: Page;
  readonly #figures: Figure[] = [];

  static async open(page: Page, ...partitions: (Body | "props" | "tower")[]): Promise<Troupe> {
    const sinew = await openPacked("features");
    await Promise.all(partitions.map((partition) => sinew.load(partition)));
    return new Troupe(page, sinew);
  }

  private constructor(page: Page, sinew: Sinew) {
    this.#page = page;
    this.sinew = sinew;
  }

  /** Puts a character in the showroom, for the page to pose. */
  async show(source: string): Promise<Figure> {
    const figure = await Figure.create(this.sinew.character(`${source}/character`));
    this.#page.showroom.scene.add(figure.object);
    this.#figures.push(figure);
    return figure;
  }

  /** Every controller is made of Hero's clips, which the others play through a retargeter. */
  async hire(
    body: Body,
    controller: string,
    transformations = [`${body}/springs`],
  ): Promise<Performer> {
    const blueprint = this.sinew.createBlueprint({
      body: `${body}/character`,
      controller,
      transformations,
      ...(body !== "hero" && { retargeter: `${body}/from_hero` }),
    });
    const performer = new Performer(blueprint.createActor(), await this.show(body));
    this.#page.showroom.scene.add(performer.spot);
    return performer;
  }

  /** Writes on the floor, in front of a performer. */
  caption({ spot }: Performer, text: string, ahead = 0.8): void {
    this.#page.label(text, spot.position.clone().add(new Vector3(0, -0.05, ahead)));
  }

  frame(min: Corner, max: Corner, angle: Angle = { around: 0, above: 10 }): void {
    this.#page.showroom.orbit.frame(new Box3(new Vector3(...min), new Vector3(...max)), angle);
  }

  /** Adds the switch for the overlay. Call it once all are hired. */
  offerSkeletons(isOn = false): void {
    const show = (isShown: boolean) => {
      for (const { overlay } of this.#figures) overlay.visible = isShown;
    };
    this.#page.panel.toggle("Skeleton", isOn).onChange(show);
    show(isOn);
  }
}
