import { Vector3 } from "three";
import { addBearing } from "../kit/bearing.js";
import { Beam, createOrb } from "../kit/markers.js";
import { Troupe } from "../kit/troupe.js";
import { degrees, percent } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

const WATCHERS = [
  ["hero", 0],
  ["orc", -1.25],
  ["goblin", 1.1],
] as const;

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const troupe = await Troupe.open(page, "hero", "orc", "goblin");
  const hire = async ([body, x]: (typeof WATCHERS)[number]) => {
    const watcher = await troupe.hire(body, "hero/idle", ["watch", `${body}/springs`]);
    const beam = new Beam(0.004);
    watcher.stand(x).spot.add(beam);
    return { watcher, beam };
  };
  const watchers = await Promise.all(WATCHERS.map(hire));
  const orb = createOrb(0.06);
  showroom.scene.add(orb);
  troupe.frame([-2.05, 0, -0.2], [1.6, 2.4, 0.8]);

  const lookAt = addBearing(panel, 1.6, wave(-58, 58, 8), wave(0.8, 2.3, 4.7));
  const weight = panel.slider("Weight", { value: 1, format: percent });
  troupe.offerSkeletons();
  const turn = panel.readout("Hero looks left by");

  page.onFrame((seconds) => {
    orb.position.copy(lookAt());
    for (const each of watchers) {
      const { watcher, beam } = each;
      const target = watcher.spot.worldToLocal(orb.position.clone());
      watcher.play(seconds, { target: target.toArray(), weight: weight.value });
      const head = watcher.locate("head");
      const gaze = new Vector3(0, 0, 1).transformDirection(watcher.matrix("head"));
      beam.point(head, gaze, head.distanceTo(target));
      if (each === watchers[0]) turn.show(degrees(Math.atan2(gaze.x, gaze.z)));
    }
  });
}
