import { apart } from "../kit/performer.js";
import { Troupe } from "../kit/troupe.js";
import { millimetres } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const stiff = (await troupe.hire("hero", "romp", [])).stand(-1.05, 0, 105).grey();
  const sprung = (await troupe.hire("hero", "romp", ["tunable_springs"])).stand(1.05, 0, 105);
  troupe.frame([-1.7, -0.2, -0.3], [1.8, 2.8, 0.3]);
  troupe.caption(stiff, "The clips alone");
  troupe.caption(sprung, "With springs");

  const stiffness = panel.slider("Stiffness", { max: 12, step: 0.1, value: 0.7, unit: "Hz" });
  const damping = panel.slider("Damping", { value: 0.25 });
  const wind = panel.slider("Headwind", {
    min: -8,
    max: 8,
    step: 0.1,
    value: 0,
    unit: "m/s",
    wander: wave(0, 3.5, 3.1),
  });
  troupe.offerSkeletons();
  const swing = panel.readout("The hem has swung by");

  page.onFrame((seconds) => {
    stiff.play(seconds);
    sprung.play(seconds, {
      stiffness: stiffness.value,
      damping: damping.value,
      wind: [0, 0, -wind.value],
    });
    swing.show(millimetres(apart(stiff, sprung, "cape4.l")));
  });
}
