import { degrees, millimetres, percent, wholeDegrees } from "../../page/units.js";
import { createHandhold } from "../kit/markers.js";
import { Troupe } from "../kit/troupe.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "orc");
  const orc = await troupe.hire("orc", "hero/idle", ["reach", "orc/springs"]);
  const orb = createHandhold();
  orc.spot.add(orb);
  troupe.frame([-0.7, 0, -0.3], [1, 2.2, 0.6], { around: 24, above: 8 });

  panel.heading("Target");
  const x = panel.slider("Across", {
    min: -0.2,
    max: 1.2,
    value: 0.6,
    unit: "m",
    wander: wave(0.35, 0.8, 5),
  });
  const y = panel.slider("Up", {
    min: 0.7,
    max: 2.3,
    value: 1.5,
    unit: "m",
    wander: wave(1.15, 1.8, 3.4),
  });
  const z = panel.slider("Ahead", { min: -0.4, max: 1, value: 0.3, unit: "m" });
  panel.heading("Arm");
  const twist = panel.slider("Elbow's swing", {
    min: -90,
    max: 90,
    step: 1,
    value: 0,
    format: wholeDegrees,
  });
  const weight = panel.slider("Weight", { value: 1, format: percent });
  troupe.offerSkeletons(true);
  const miss = panel.readout("Wrist to target");
  const bend = panel.readout("Elbow's bend");

  page.onFrame((seconds) => {
    const target = orb.position.set(x.value, y.value, z.value);
    orc.play(seconds, { target: target.toArray(), twist: twist.value, weight: weight.value });
    const [elbow, wrist] = [orc.locate("lowerarm.l"), orc.locate("hand.l")];
    miss.show(millimetres(wrist.distanceTo(target)));
    bend.show(degrees(wrist.sub(elbow).angleTo(elbow.sub(orc.locate("upperarm.l")))));
  });
}
