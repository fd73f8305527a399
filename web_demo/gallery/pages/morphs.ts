import { MathUtils } from "three";
import { Troupe } from "../kit/troupe.js";
import { percent } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

const PERIOD = 4;

/** Rises to 1 and falls again, within `width` seconds of one time in each period. */
const pulse = (at: number, width: number) => (time: number) =>
  MathUtils.clamp(2 - (2 * Math.abs((time % PERIOD) - at)) / width, 0, 1);

const TARGETS = [
  ["Snarl", "body/snarl", wave(0, 1, PERIOD)],
  ["Blink", "body/blink", pulse(3.8, 0.2)],
  ["Wink", "body/aim", pulse(2.7, 0.5)],
] as const;

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero", "orc");
  const hero = (await troupe.hire("hero", "still")).stand(0.36, 0.3, -10);
  const orc = (await troupe.hire("orc", "still")).stand(-0.3, -0.2, 10);
  const faces = [hero, orc].map((performer) => ({
    performer,
    pose: troupe.sinew.createPose(performer.actor.skeleton),
  }));
  troupe.frame([-0.6, 1.3, 0], [0.6, 2, 0.2], { around: 0, above: 0 });

  const sliders = TARGETS.map(([label, channel, wander]) => ({
    channel,
    weight: panel.slider(label, { value: 0, format: percent, wander }),
  }));
  troupe.offerSkeletons();
  const weights = panel.readout("Weights in the pose");

  page.onFrame((seconds) => {
    for (const { performer, pose } of faces) {
      const { actor } = performer;
      actor.advance(seconds);
      actor.evaluate(pose);
      for (const { channel, weight } of sliders) pose.setValue(channel, weight.value);
      actor.correct(pose);
      performer.draw();
    }
    weights.show(sliders.map(({ channel }) => orc.actor.value(channel).toFixed(2)).join(", "));
  });
}
