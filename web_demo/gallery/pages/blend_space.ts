import { Vector3 } from "three";
import { Beads } from "../kit/markers.js";
import { Pad } from "../kit/pad.js";
import { Troupe } from "../kit/troupe.js";
import { degrees, metres } from "../kit/units.js";
import { wave } from "../kit/waves.js";
import type { Page } from "../page.js";

/** Where "steer" has them. */
const CLIPS = { "Turn left": [-1, 0], Walk: [0, 0], "Turn right": [1, 0], Run: [0, 1] } as const;
/** From the figure to the middle of the picture, which leaves room for the pad. */
const FOCUS = new Vector3(-0.7, 0.7, 0);

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const troupe = await Troupe.open(page, "hero");
  const hero = (await troupe.hire("hero", "steer")).stand(0, 0, 70);
  hero.travels = true;
  const trail = new Beads(0.03, 70);
  showroom.scene.add(trail);
  troupe.frame([-1.8, 0, -1], [1.8, 2.2, 1], { around: 0, above: 24 });

  const turn = panel.slider("Turn", { min: -1, value: 0, wander: wave(-0.55, 0.55, 10) });
  const pace = panel.slider("Pace", { value: 0, wander: wave(0.05, 0.6, 5, 0.5) });
  troupe.offerSkeletons();
  const speed = panel.readout("Speed");
  const turning = panel.readout("Turning left by");
  const pad = new Pad(CLIPS, turn, pace);
  page.stage.append(pad.element);

  page.onFrame((seconds) => {
    hero.play(seconds, { turn: turn.value, pace: pace.value });
    const place = hero.figure.object.getWorldPosition(new Vector3());
    trail.trail(place);
    showroom.orbit.follow(place.add(FOCUS));
    pad.update();
    if (seconds === 0) return;
    speed.show(`${metres(hero.stride / seconds)}/s`);
    turning.show(`${degrees(hero.actor.rootMotion.yaw / seconds)}/s`);
  });
}
