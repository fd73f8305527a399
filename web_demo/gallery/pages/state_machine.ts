import { StateChart } from "../kit/state_chart.js";
import { Troupe } from "../kit/troupe.js";
import { percent } from "../kit/units.js";
import type { Page } from "../page.js";

const PLACES = {
  move: [50, 42],
  jump: [170, 42],
  idle: [110, 155],
  guard: [50, 268],
  hit: [170, 268],
} as const;

/** Those of "fighter". */
const TRANSITIONS = [
  ["idle", "move"],
  ["move", "idle"],
  ["idle", "jump"],
  ["move", "jump"],
  ["jump", "idle"],
  ["idle", "guard"],
  ["guard", "idle"],
  ["idle", "hit"],
  ["guard", "hit"],
  ["hit", "idle"],
] as const;

/** What the page does while the user does nothing, and after how many seconds. */
const SCRIPT = [
  [0.6, "go"],
  [2.2, "jump"],
  [0.5, "stop"],
  [1.8, "guard"],
  [1.4, "hit"],
  [0.5, "stop"],
  [1.2, "stop"],
] as const;

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const hero = (await troupe.hire("hero", "fighter")).stand(0, 0, 40);
  troupe.frame([-2.2, 0, -0.3], [1, 2.7, 0.3]);
  const chart = new StateChart(PLACES, TRANSITIONS);
  page.stage.append(chart.element);

  const isScripted = panel.toggle("Play by itself", true);
  const takeOver = () => {
    isScripted.value = false;
  };
  panel.heading("Parameters");
  const isMoving = panel.toggle("Moving").onChange(takeOver);
  const isGuarding = panel.toggle("Guarding").onChange(takeOver);
  const pace = panel.slider("Share of the run", { value: 0.8, format: percent });
  panel.heading("Triggers");
  for (const [label, trigger] of [
    ["Hit", "hit"],
    ["Jump", "jump"],
  ] as const) {
    panel.button(label, () => {
      takeOver();
      hero.actor.trigger(trigger);
    });
  }
  troupe.offerSkeletons();
  const state = panel.readout("State");

  let line = 0;
  let waited = 0;
  const followScript = (seconds: number) => {
    const [wait, deed] = SCRIPT[line % SCRIPT.length] ?? SCRIPT[0];
    waited += seconds;
    if (waited < wait) return;
    [line, waited] = [line + 1, 0];
    if (deed === "hit" || deed === "jump") return hero.actor.trigger(deed);
    isMoving.value = deed === "go";
    isGuarding.value = deed === "guard";
  };

  page.onFrame((seconds) => {
    if (isScripted.value) followScript(seconds);
    hero.play(seconds, { moving: isMoving.value, guarding: isGuarding.value, pace: pace.value });
    state.show(chart.update(hero.actor.state("fighter")) ?? "");
  });
}
