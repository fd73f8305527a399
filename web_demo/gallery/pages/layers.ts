import { apart } from "../kit/performer.js";
import { Troupe } from "../kit/troupe.js";
import { millimetres, percent } from "../kit/units.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const plain = (await troupe.hire("hero", "layered")).stand(-1.55, 0, 50).grey();
  const chopper = (await troupe.hire("hero", "layered")).stand(0, 0, 50);
  const flincher = (await troupe.hire("hero", "layered")).stand(1.55, 0, 50);
  troupe.frame([-2.15, -0.2, -0.3], [2.25, 2.3, 0.3]);
  troupe.caption(plain, "Walk");
  troupe.caption(chopper, "+ chop,\nmasked");
  troupe.caption(flincher, "+ flinch,\nadditive");

  const chop = panel.slider("Chop", { value: 1, format: percent });
  const flinch = panel.slider("Flinch", { value: 1, format: percent });
  const isStacked = panel.toggle("Flinch over the chop");
  troupe.offerSkeletons();
  const hand = panel.readout("The chop moves the hand by");
  const head = panel.readout("The flinch moves the head by");
  const feet = panel.readout("Either moves the feet by");

  page.onFrame((seconds) => {
    plain.play(seconds);
    chopper.play(seconds, { chopping: chop.value });
    flincher.play(seconds, { chopping: isStacked.value ? chop.value : 0, flinching: flinch.value });
    hand.show(millimetres(apart(plain, chopper, "hand.r")));
    head.show(millimetres(apart(isStacked.value ? chopper : plain, flincher, "head")));
    feet.show(
      millimetres(
        Math.max(...[chopper, flincher].map((each) => apart(plain, each, "foot.l", "foot.r"))),
      ),
    );
  });
}
