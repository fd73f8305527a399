import type { Vector3 as Triple } from "sinew";
import { Vector3 } from "three";
import { Beads } from "../kit/markers.js";
import { Prediction, step, TICK } from "../kit/prediction.js";
import { Troupe } from "../kit/troupe.js";
import type { Page } from "../page.js";

/** In ticks. The remote player dashes to one side, waits, and dashes back. */
const DASH = 66;
const WAIT = 30;
const SIDE = 1.6;
const LANE = Array.from({ length: 33 }, (_, i) => new Vector3(SIDE * (i / 16 - 1), 0, 0));

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "hero");
  const hire = async (lane: number, name: string) => {
    const performer = (await troupe.hire("hero", "roam")).stand(0, lane);
    performer.travels = true;
    performer.actor.teleport({
      position: [-SIDE, 0, 0],
      rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2],
    });
    performer.play(0);
    const line = new Beads(0.02, LANE.length);
    line.show(LANE);
    performer.spot.add(line);
    page.label(name, new Vector3(-SIDE - 1.35, 0.4, lane));
    return performer;
  };
  const remote = await hire(-2.7, "The remote\nplayer");
  const local = await hire(0, "Here, with\nrollback");
  const late = (await hire(2.4, "Here,\nwithout")).grey();
  troupe.frame([-3.4, 0, -3], [2, 1.5, 2.5], { around: 0, above: 34 });

  const latency = panel.slider("Latency", { max: 500, step: 50, value: 250, unit: "ms" });
  troupe.offerSkeletons();
  const size = panel.readout("A snapshot");
  const replays = panel.readout("Ticks played again");
  const mismatches = panel.readout("Confirmed ticks that differ");

  const prediction = new Prediction(local.actor);
  /** The remote state goes along only so that the page can compare it. */
  const network: { input: Triple; state: Uint8Array }[] = [];
  let input: Triple = [0, 0, 0];
  let [ticks, confirmed, different] = [0, 0, 0];

  const decide = () => {
    const [x, , z] = remote.actor.placement.position;
    const time = ticks++ % (DASH + WAIT);
    if (time === 0) input = [(-Math.sign(x) * SIDE - x) / (DASH * TICK), 0, -z / (DASH * TICK)];
    if (time === DASH) input = [0, 0, 0];
  };
  const tick = () => {
    decide();
    step(remote.actor, input);
    network.push({ input, state: remote.actor.save() });
    prediction.tick();
    for (const message of network.splice(
      0,
      network.length - Math.round(latency.value / 1000 / TICK),
    )) {
      prediction.receive(message.input);
      step(late.actor, message.input);
      confirmed++;
      if (prediction.confirmed.some((byte, i) => byte !== message.state[i])) different++;
    }
  };

  let owed = 0;
  page.onFrame((seconds) => {
    // Rounding to the nearest tick keeps a 60 Hz screen at one a frame.
    for (owed += seconds; owed > TICK / 2; owed -= TICK) tick();
    for (const performer of [remote, local, late]) performer.draw();
    size.show(`${prediction.confirmed.length} bytes`);
    replays.show(`${prediction.replayed}`);
    mismatches.show(`${different} of ${confirmed}`);
  });
}
