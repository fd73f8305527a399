import { Box3, Vector3 } from "three";
import type { Page } from "../page.js";
import { nativeReport, runConformance } from "../same_bits/conformance.js";
import type { Report } from "../same_bits/report.js";
import { Twin } from "../same_bits/twin.js";
import { showVerdict } from "../same_bits/verdict.js";

const STAGE = new Box3(new Vector3(-1.5, 0, -0.5), new Vector3(1.5, 2.4, 0.5));
/** In metres a second. */
const NUDGE = 1e-5;

const buildName = (simd: boolean) => (simd ? "SIMD" : "no SIMD");

/** Short enough to compare by eye. */
function digest(words: Uint32Array): string {
  const sum = words.reduce((sum, word) => Math.imul(sum ^ word, 0x01000193), 0x811c9dc5);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

function playTwins(page: Page, left: Twin, right: Twin): void {
  const { panel, showroom } = page;
  left.position.x = -0.85;
  right.position.x = 0.85;
  showroom.scene.add(left, right);
  showroom.orbit.frame(STAGE, { around: 16 });
  const twins = [left, right].map((twin) => ({ twin, label: page.label("", twin.position) }));

  panel.heading("Two runtimes, live");
  const wander = (time: number) => 2.4 - 1.6 * Math.cos(0.6 * time);
  const speed = panel.slider("Speed", { max: 4, value: wander(0), unit: "m/s", wander });
  const nudged = panel.toggle("Nudge one by 0.01 mm/s");
  nudged.onChange(() => right.actor.restore(left.actor.save()));
  const skeleton = panel.toggle("Skeleton");
  const differing = panel.readout("Numbers that differ");

  page.onFrame((seconds) => {
    for (const { twin, label } of twins) {
      twin.figure.overlay.visible = skeleton.value;
      twin.step(seconds, speed.value + (twin === right && nudged.value ? NUDGE : 0));
      label.text = `${buildName(twin.simd)}\n${digest(twin.bits)}`;
      label.position.set(twin.position.x, 2.25, twin.actor.placement.position[2]);
    }
    const [a, b] = [left.bits, right.bits];
    differing.show(`${a.filter((word, i) => word !== b[i]).length} of ${a.length}`);
    showroom.orbit.follow(STAGE.getCenter(new Vector3()).setZ(left.actor.placement.position[2]));
  });
}

export async function start(page: Page): Promise<void> {
  const [left, right, native] = await Promise.all([
    Twin.create(true),
    Twin.create(false),
    nativeReport(),
  ]);
  const runs = new Map<string, Report>();
  for (const simd of new Set([left.simd, false])) {
    runs.set(buildName(simd), await runConformance(simd));
  }
  showVerdict(page.panel, native, runs);
  playTwins(page, left, right);
}
