import type { Actor } from "sinew";
import { Box3, Vector3 } from "three";
import { Beads } from "../kit/markers.js";
import { Troupe } from "../kit/troupe.js";
import { metres, percent } from "../kit/units.js";
import type { Page } from "../page.js";

const LAP_SECONDS = 15;

/** The box that an actor stays in. Root motion needs no pose, so this is cheap. */
function survey(actor: Actor): Box3 {
  const start = actor.save();
  const range = new Box3();
  for (let time = 0; time < LAP_SECONDS; time += 0.1) {
    actor.advance(0.1);
    actor.move();
    range.expandByPoint(new Vector3(...actor.placement.position));
  }
  actor.restore(start);
  return range;
}

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const troupe = await Troupe.open(page, "hero");
  const stayer = (await troupe.hire("hero", "lap", [])).grey();
  const hero = await troupe.hire("hero", "lap");
  const { actor } = hero;
  const pose = troupe.sinew.createPose(actor.skeleton);
  actor.teleport({ rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] });
  const range = survey(actor);
  const centre = range.getCenter(new Vector3());
  stayer.stand(centre.x, centre.z, 60);
  hero.travels = true;
  const trail = new Beads(0.03, 90);
  showroom.scene.add(trail);
  showroom.orbit.frame(range.expandByScalar(0.25).expandByPoint(centre.clone().setY(1.9)), {
    around: 0,
    above: 30,
  });
  page.label("Pose alone", centre.clone().setY(2.6));
  const label = page.label("With root\nmotion", centre);

  const share = panel.slider("Travel applied", { value: 1, format: percent });
  const rate = panel.slider("Speed", { max: 2, step: 0.05, value: 1, unit: "×" });
  troupe.offerSkeletons();
  const odometer = panel.readout("Travelled");

  let travelled = 0;
  page.onFrame((seconds) => {
    stayer.play(rate.value * seconds);
    actor.advance(rate.value * seconds);
    const { translation, yaw } = actor.rootMotion;
    const move = new Vector3(...translation).multiplyScalar(share.value);
    actor.move({ translation: move.toArray(), yaw });
    actor.evaluate(pose);
    actor.correct(pose);
    hero.draw();

    travelled += move.length();
    odometer.show(metres(travelled));
    const { position } = hero.figure.object;
    trail.trail(position);
    label.position.copy(position).setY(-0.4);
    // With less than all of its travel, it strays from the lap.
    const stray = position.clone().sub(range.clampPoint(position, new Vector3()));
    showroom.orbit.follow(range.getCenter(new Vector3()).add(stray));
  });
}
