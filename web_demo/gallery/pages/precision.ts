import { Box3, Vector3 } from "three";
import type { Build } from "../files/build.js";
import { Packing } from "../files/packing.js";
import { type Picked, Picker } from "../files/picker.js";
import { Player } from "../files/player.js";
import type { Puppet } from "../files/puppet.js";
import { addWarnings } from "../files/report.js";
import { loadStyle } from "../files/style.js";
import { bytes, millimetres, shrunk } from "../files/units.js";
import type { Page } from "../page.js";

/** The runtime plays only what is packed, so the source is drawn from a pack this fine, in mm. */
const AS_SOURCE = 0.001;

/** The slider holds a power of ten. */
const precisionAt = (power: number) => Number((10 ** power).toPrecision(2));

/** How far apart the two put a joint, at most, in millimetres. */
function distance(a: Puppet, b: Puppet): number {
  const others = b.joints();
  return (
    1000 *
    a.joints().reduce((most, joint, i) => Math.max(most, joint.distanceTo(others[i] ?? joint)), 0)
  );
}

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const packing = new Packing();
  await loadStyle();

  let shown: { picked: Picked; source: Build; precision: number } | undefined;
  let running = 0;

  /** Packs until it has caught up with the slider, so that dragging shows results on the way. */
  async function compare(picked: Picked, known?: Build): Promise<void> {
    running++;
    try {
      picker.showBusy(picked);
      const source = known ?? (await packing.run(picked, AS_SOURCE))?.build;
      if (!source) return;
      do {
        const precision = precisionAt(slider.value);
        const result = await packing.run(picked, precision);
        if (!result) return;
        shown = { picked, source, precision };
        await player.show(source, result.build);
        showWarnings(result.warnings);
      } while (picked === picker.latest && shown.precision !== precisionAt(slider.value));
      picker.showDone(picked);
    } finally {
      running--;
    }
  }

  const format = (power: number) => millimetres(precisionAt(power));
  const slider = panel.slider("Precision", { min: -2, max: 2, step: 0.1, value: -1, format });
  const sourceSize = panel.readout("Source keys");
  const packedSize = panel.readout("Packed");
  const error = panel.readout("Largest error");
  const apart = panel.readout("Joints apart now");
  const player = new Player(page);
  const picker: Picker = new Picker(page, compare);
  const showWarnings = addWarnings(panel);
  const labels = [page.label("", new Vector3()), page.label("", new Vector3())];

  slider.onChange(() => {
    if (!shown || running > 0) return;
    const { picked, source } = shown;
    compare(picked, source).catch((error) => picker.showFailure(picked, error));
  });

  player.onChange = () => {
    const clip = player.puppets[1]?.build.clips.find(({ path }) => path === player.clip?.path);
    const { source_bytes = 0, error_mm = 0 } = clip ?? {};
    sourceSize.show(clip ? bytes(source_bytes) : "No clip");
    packedSize.show(clip ? shrunk(clip.bytes, source_bytes) : "–");
    error.show(clip ? millimetres(error_mm) : "–");
  };

  page.onFrame(() => {
    const [source, packed] = player.puppets;
    const captions = ["Source", `Packed to ${millimetres(shown?.precision ?? 0)}`];
    apart.show(source && packed ? millimetres(distance(source, packed)) : "–");
    for (const [i, label] of labels.entries()) {
      const puppet = player.puppets[i];
      label.text = puppet ? (captions[i] ?? "") : "";
      if (puppet) label.position.copy(player.above(puppet));
    }
  });

  showroom.orbit.frame(new Box3(), { around: 12, above: 8 });
  await picker.openSample();
}
