import { Transport } from "../kit/transport.js";
import { Troupe } from "../kit/troupe.js";
import { metres } from "../kit/units.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "tower");
  const { sinew } = troupe;
  const tower = await troupe.show("tower");
  const blast = sinew.clip("tower/blast");
  const pose = sinew.createPose(sinew.character("tower/character"));
  troupe.frame([-2.2, 0, -1.5], [2.2, 3.9, 1.5], { around: 0, above: 16 });

  const transport = new Transport(panel, 0.5, 0.7);
  troupe.offerSkeletons();
  const { joints } = pose.skeleton;
  panel.readout("Joints", `${joints.length}`);
  const highest = panel.readout("The highest stone's middle");

  page.onFrame((seconds) => {
    tower.update(pose.sample(blast, transport.advance(seconds, blast.duration)));
    highest.show(metres(Math.max(...joints.map((_, joint) => pose.model.position(joint)[1]))));
  });
}
