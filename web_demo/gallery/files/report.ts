import type { AssetInfo, PartitionInfo } from "../../packer/contents.js";
import { element } from "../elements.js";
import type { Panel } from "../panel.js";
import type { Build } from "./build.js";
import type { Player } from "./player.js";
import { bytes, counted, millimetres, shrunk } from "./units.js";

const cell = (className: string, text: string) => element("span", { className }, text);

/** A list that stays out of sight while there are no warnings. */
export function addWarnings(panel: Panel): (warnings: readonly string[]) => void {
  const list = panel.element.appendChild(
    element("details", { className: "warnings", hidden: true }),
  );
  return (warnings) => {
    list.replaceChildren(element("summary", {}, counted(warnings.length, "warning")));
    for (const warning of warnings) list.append(element("p", {}, warning));
    list.hidden = warnings.length === 0;
    list.open = warnings.length <= 2;
  };
}

/** The figures of the clip that is playing, and a build's partitions with their assets. */
export class Report {
  readonly #player: Player;
  readonly #tree = element("div", { className: "partitions" });

  constructor(panel: Panel, player: Player) {
    const [size, error] = [panel.readout("This clip"), panel.readout("Its largest error")];
    const notice = panel.element.appendChild(element("p", { className: "notice", hidden: true }));
    this.#player = player;
    player.onChange = () => {
      const { clip, puppets } = player;
      size.element.hidden = error.element.hidden = !clip;
      size.show(clip ? shrunk(clip.bytes, clip.source_bytes ?? 0) : "");
      error.show(millimetres(clip?.error_mm ?? 0));
      notice.textContent = [
        puppets.length === 0 ? "There is nothing to draw or animate." : "",
        puppets[0] && !clip ? "No clip fits, so it is shown at rest." : "",
        puppets[0]?.lacksTextures ? "This browser cannot decode a texture, so none is drawn." : "",
      ]
        .join(" ")
        .trim();
      notice.hidden = notice.textContent === "";
    };
    panel.heading("Partitions");
    panel.element.append(this.#tree);
  }

  show(build: Build): void {
    const assets = new Map(build.contents.assets.map((asset) => [asset.path, asset]));
    const branches = new Map<string | null, HTMLElement>([[null, this.#tree]]);
    this.#tree.replaceChildren();
    for (const partition of build.contents.partitions) {
      const own = partition.assets.flatMap((path) => assets.get(path) ?? []);
      const branch = element("div", { className: "branch" }, this.#listing(build, partition, own));
      branches.set(partition.name, branch);
      branches.get(partition.parent)?.append(branch);
    }
  }

  /** A project may have very many assets, so their rows are made when it is first opened. */
  #listing(build: Build, partition: PartitionInfo, assets: readonly AssetInfo[]): HTMLElement {
    const figures = `${counted(assets.length, "asset")}, ${bytes(partition.bytes)}`;
    const listing = element(
      "details",
      {},
      element("summary", {}, cell("name", partition.name), cell("size", figures)),
    );
    const fill = () => {
      const rows = listing.appendChild(element("div", { className: "assets" }));
      for (const asset of assets) rows.append(this.#row(build, asset));
    };
    listing.addEventListener("toggle", fill, { once: true });
    return listing;
  }

  #row(build: Build, asset: AssetInfo): HTMLElement {
    const cells = [
      cell("name", asset.path),
      cell("type", asset.type),
      cell("size", bytes(asset.bytes)),
    ];
    if (asset.type !== "animation" && !build.bodies.includes(asset))
      return element("div", {}, ...cells);
    return element(
      "button",
      { type: "button", onclick: () => this.#player.choose(asset) },
      ...cells,
    );
  }
}
