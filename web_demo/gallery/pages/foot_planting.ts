import { MathUtils } from "three";
import { millimetres, percent, wholeDegrees } from "../../page/units.js";
import { TREADMILL_HEIGHT, Treadmill } from "../kit/treadmill.js";
import { Troupe } from "../kit/troupe.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const hire = async (x: number) => {
    const walker = (await troupe.hire("hero", "amble", ["plant_feet", "hero/springs"])).stand(
      x,
      0,
      -4 * x,
    );
    const treadmill = new Treadmill();
    walker.spot.add(treadmill);
    return { walker, treadmill };
  };
  const [plain, planted] = [await hire(-0.85), await hire(0.85)];
  plain.walker.grey();
  troupe.caption(plain.walker, "The clip alone", 1.25);
  troupe.caption(planted.walker, "Feet planted", 1.25);
  for (const { walker } of [plain, planted]) walker.spot.position.y = TREADMILL_HEIGHT;
  troupe.frame([-1.45, -0.15, -0.3], [1.45, 2.4, 0.9], { around: 0, above: 9 });
  const pose = troupe.sinew.createPose(plain.walker.actor.skeleton);

  const slope = panel.slider("Slope", {
    min: -25,
    max: 25,
    step: 1,
    value: 0,
    format: wholeDegrees,
    wander: wave(-22, 22, 8, 0.4),
  });
  const step = panel.slider("Step", {
    min: -0.3,
    max: 0.3,
    value: 0,
    unit: "m",
    wander: wave(-0.22, 0.22, 8, 0.15),
  });
  const pace = panel.slider("Walking", { value: 0, format: percent });
  troupe.offerSkeletons();
  const rise = panel.readout("Left ankle above the right");

  page.onFrame((seconds) => {
    for (const { walker, treadmill } of [plain, planted]) {
      const { actor } = walker;
      actor.set("pace", pace.value);
      actor.set("weight", walker === planted.walker);
      actor.advance(seconds);
      actor.move();
      treadmill.set(MathUtils.degToRad(slope.value), step.value, actor.placement.position[2]);
      actor.evaluate(pose);
      actor.answerGround(treadmill.ground, pose);
      actor.correct(pose);
      walker.draw();
    }
    rise.show(millimetres(planted.walker.locate("foot.l").y - planted.walker.locate("foot.r").y));
  });
}
