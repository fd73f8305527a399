import { Vector3 } from "three";
import { createHandhold } from "../kit/markers.js";
import { apart } from "../kit/performer.js";
import { Troupe } from "../kit/troupe.js";
import { millimetres, percent } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "orc");
  const arm = (await troupe.hire("orc", "hero/idle", ["reach", "orc/springs"]))
    .stand(-1.25, 0, 20)
    .grey();
  const body = (await troupe.hire("orc", "hero/idle", ["stretch", "orc/springs"])).stand(
    0.75,
    0,
    20,
  );
  const orbs = [arm, body].map(({ spot }) => {
    const orb = createHandhold();
    spot.add(orb);
    return orb;
  });
  troupe.frame([-1.9, -0.2, -0.3], [1.9, 2.2, 0.5]);
  troupe.caption(arm, "The arm alone");
  troupe.caption(body, "The whole body");

  panel.heading("Target");
  const x = panel.slider("Across", {
    min: -0.6,
    max: 1.4,
    value: 0.7,
    unit: "m",
    wander: wave(0.45, 0.9, 9),
  });
  const y = panel.slider("Up", {
    min: 0.1,
    max: 2.4,
    value: 1,
    unit: "m",
    wander: wave(0.4, 1.5, 6, 0.8),
  });
  const z = panel.slider("Ahead", { min: -0.6, max: 1.4, value: 0.55, unit: "m" });
  const weight = panel.slider("Weight", { value: 1, format: percent });
  troupe.offerSkeletons();
  const armMiss = panel.readout("The arm misses by");
  const bodyMiss = panel.readout("The body misses by");
  const feet = panel.readout("Its feet move by");

  page.onFrame((seconds) => {
    const target = new Vector3(x.value, y.value, z.value);
    for (const orb of orbs) orb.position.copy(target);
    for (const orc of [arm, body])
      orc.play(seconds, { target: target.toArray(), weight: weight.value });
    armMiss.show(millimetres(arm.locate("hand.l").distanceTo(target)));
    bodyMiss.show(millimetres(body.locate("hand.l").distanceTo(target)));
    feet.show(millimetres(apart(arm, body, "foot.l", "foot.r")));
  });
}
