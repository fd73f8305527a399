import { Troupe } from "../kit/troupe.js";
import { metres, percent } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const walker = (await troupe.hire("hero", "hero/walk")).stand(-1.55, 0, 62).grey();
  const runner = (await troupe.hire("hero", "hero/run")).stand(1.55, 0, 62).grey();
  const synced = (await troupe.hire("hero", "gait")).stand(0, 0, 62);
  const unsynced = (await troupe.hire("hero", "gait_out_of_step")).stand(0, 0, 62);
  troupe.frame([-2.15, -0.2, -0.3], [2.25, 2, 0.3]);
  troupe.caption(walker, "Walk");
  troupe.caption(synced, "Blend");
  troupe.caption(runner, "Run");

  const pace = panel.slider("Share of the run", {
    value: 0.5,
    format: percent,
    wander: wave(0, 1, 9),
  });
  const isInStep = panel.toggle("Keep in step", true);
  troupe.offerSkeletons();
  const speed = panel.readout("Speed");

  page.onFrame((seconds) => {
    for (const source of [walker, runner]) source.play(seconds);
    const shown = isInStep.value ? synced : unsynced;
    for (const blend of [synced, unsynced]) {
      blend.spot.visible = blend === shown;
      blend.play(seconds, { pace: pace.value });
    }
    if (seconds > 0) speed.show(`${metres(shown.stride / seconds)}/s`);
  });
}
