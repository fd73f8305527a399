import { apart } from "../kit/performer.js";
import { Troupe } from "../kit/troupe.js";
import { millimetres, percent } from "../kit/units.js";
import type { Page } from "../page.js";

const POSTURES = ["Proud", "Tired", "Afraid"];

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const hire = async (name: string, place: number) => {
    const walker = await troupe.hire("hero", "hero/walk", ["attitude", "hero/springs"]);
    troupe.caption(walker.stand(1.25 * (place - 1.5), 0, 58), name);
    return walker;
  };
  const plain = (await hire("The clip", 0)).grey();
  const walkers = await Promise.all(POSTURES.map((name, i) => hire(name, i + 1)));
  troupe.frame([-2.4, -0.2, -0.3], [2.5, 2, 0.3]);

  const weights = POSTURES.map((name) => panel.slider(name, { value: 1, format: percent }));
  troupe.offerSkeletons();
  const heads = panel.readout("Heads move by up to");
  const feet = panel.readout("Feet move by up to");
  const farthest = (...joints: string[]) =>
    Math.max(...walkers.map((walker) => apart(plain, walker, ...joints)));

  page.onFrame((seconds) => {
    plain.play(seconds);
    for (const [i, name] of POSTURES.entries()) {
      walkers[i]?.play(seconds, { [name.toLowerCase()]: weights[i]?.value ?? 0 });
    }
    heads.show(millimetres(farthest("head")));
    feet.show(millimetres(farthest("foot.l", "foot.r")));
  });
}
