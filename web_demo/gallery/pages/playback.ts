import { Matrix4, Vector3 } from "three";
import { Beads } from "../kit/markers.js";
import { Transport } from "../kit/transport.js";
import { Troupe } from "../kit/troupe.js";
import { metres } from "../kit/units.js";
import type { Page } from "../page.js";

const CLIPS = ["hit", "jump", "run", "walk", "idle", "hurt", "shoot", "block_hit", "dodge_hit"];
/** In the hand's space. */
const SWORD_TIP = new Vector3(0.012, -0.089, 0.81);
const BEADS = 240;

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const { sinew } = troupe;
  const figure = await troupe.show("hero");
  const pose = sinew.createPose(sinew.character("hero/character"));
  const path = new Beads(0.011, BEADS);
  page.showroom.scene.add(path);
  troupe.frame([-0.5, 0, -0.9], [0.5, 2.5, 1.4], { around: -62, above: 8 });

  const choice = panel.choice("Clip", CLIPS);
  const transport = new Transport(panel, 0.5);
  troupe.offerSkeletons();
  const duration = panel.readout("Duration");
  const hips = panel.readout("Height of the hips");

  const chosen = () => sinew.clip(`hero/${choice.value}`);
  const traceSword = () => {
    const clip = chosen();
    const hand = pose.skeleton.indexOf("hand.r");
    const tipAt = (_: unknown, bead: number) => {
      const { model } = pose.sample(clip, (clip.duration * bead) / BEADS);
      return SWORD_TIP.clone().applyMatrix4(new Matrix4().fromArray(model.get(hand)));
    };
    path.show(Array.from({ length: BEADS }, tipAt));
    duration.show(`${clip.duration.toFixed(2)} s`);
  };
  choice.onChange(traceSword);
  traceSword();

  page.onFrame((seconds) => {
    const clip = chosen();
    figure.update(pose.sample(clip, transport.advance(seconds, clip.duration)));
    hips.show(metres(figure.locate("hips").y));
  });
}
