import { Figure } from "../../viewer/figure.js";
import type { Page } from "../page.js";
import { openPacked } from "../runtime.js";

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const sinew = await openPacked("packed");
  await sinew.load("base");
  const character = sinew.character("hero/character");
  const pose = sinew.createPose(character);
  const figure = await Figure.create(character);
  figure.update(pose);
  showroom.scene.add(figure.object);
  showroom.orbit.frame(figure.measure());

  const clip = panel.choice("Clip", ["walk", "run", "hit"]);
  const speed = panel.slider("Speed", { min: -2, max: 2, value: 1, unit: "×" });
  const skeleton = panel.toggle("Skeleton");
  const clock = panel.readout("Time");

  let time = 0;
  page.onFrame((seconds) => {
    const playing = sinew.clip(`hero/${clip.value}`);
    time = (time + speed.value * seconds + playing.duration) % playing.duration;
    figure.overlay.visible = skeleton.value;
    figure.update(pose.sample(playing, time));
    clock.show(`${time.toFixed(2)} s`);
  });
}
