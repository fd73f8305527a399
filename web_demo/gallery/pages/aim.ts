import { Vector3 } from "three";
import { addBearing } from "../kit/bearing.js";
import { Beam, createOrb } from "../kit/markers.js";
import { Troupe } from "../kit/troupe.js";
import { degrees, percent } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

/** The arrow's line in the bow hand's space, as "aim_bow" has it. */
const REST = new Vector3(-0.01, -0.07, 0.055);
const ALONG = new Vector3(0.259, -0.966, 0.012);

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "goblin");
  const goblin = await troupe.hire("goblin", "hold_drawn", [
    "aim_waist",
    "aim_bow",
    "goblin/springs",
  ]);
  const [orb, beam] = [createOrb(0.045), new Beam(0.004)];
  goblin.spot.add(orb, beam);
  troupe.frame([-0.4, 0, -0.5], [0.4, 1.55, 1.4], { around: -72, above: 10 });

  const aimAt = addBearing(panel, 1.3, wave(-35, 35, 7), wave(0.3, 1.45, 4.3));
  const weight = panel.slider("Weight", { value: 1, format: percent });
  troupe.offerSkeletons();
  const miss = panel.readout("Off the target by");

  page.onFrame((seconds) => {
    const target = orb.position.copy(aimAt());
    goblin.play(seconds, { target: target.toArray(), weight: weight.value });
    const hand = goblin.matrix("hand.l");
    const [from, along] = [REST.clone().applyMatrix4(hand), ALONG.clone().transformDirection(hand)];
    beam.point(from, along, from.distanceTo(target));
    miss.show(degrees(along.angleTo(target.clone().sub(from))));
  });
}
