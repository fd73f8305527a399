import { type Body, Troupe } from "../kit/troupe.js";
import { metres } from "../kit/units.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero", "goblin", "orc", "troll");
  const hire = async (body: Body, name: string, x: number) => {
    const performer = (await troupe.hire(body, "medley")).stand(x, 0, 30);
    troupe.caption(performer, name, 1);
    return { performer, name };
  };
  const cast = [
    await hire("hero", "Hero", -2.4),
    await hire("goblin", "Goblin", -1.15),
    await hire("orc", "Orc", 0.15),
    await hire("troll", "Troll", 2.05),
  ];
  troupe.frame([-2.9, -0.2, -0.3], [3.3, 3.2, 0.3]);

  const rate = panel.slider("Speed", { max: 2, step: 0.05, value: 1, unit: "×" });
  troupe.offerSkeletons();
  panel.heading("Root motion, scaled to the legs");
  const rows = cast.map(({ performer, name }) => ({ performer, speed: panel.readout(name) }));

  page.onFrame((seconds) => {
    for (const { performer, speed } of rows) {
      performer.play(rate.value * seconds);
      if (seconds > 0) speed.show(`${metres(performer.stride / seconds)}/s`);
    }
  });
}
