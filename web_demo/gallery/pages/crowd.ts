import { Box3, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { setText } from "../../game/dom.js";
import { CrowdObject } from "../crowd/crowd_object.js";
import { CLIPS, type ClipName, MEMBERS, MOST_MEMBERS } from "../crowd/formation.js";
import { MixerCrowd } from "../crowd/mixer_crowd.js";
import { SinewCrowd } from "../crowd/sinew_crowd.js";
import { Stopwatch } from "../crowd/stopwatch.js";
import { download } from "../download.js";
import { element } from "../elements.js";
import type { Page } from "../page.js";
import type { Panel, Readout } from "../panel.js";
import { openPacked } from "../runtime.js";

/** How many the mixer plays at most. All 10,000 would bring the page to a crawl. */
const MIXER_LIMITS = { "200": 200, All: MOST_MEMBERS };
/** Copying models is slow, so it is spread over frames. */
const COPIES_IN_A_FRAME = 200;

const counted = (count: number) => count.toLocaleString("en");

function addBar(panel: Panel, label: string): Readout {
  const bar = panel.readout(label);
  bar.element.classList.add("bar");
  return bar;
}

/** Returns what shows both times in milliseconds, and how many of the crowd the mixer played. */
function addTimes(panel: Panel) {
  panel.heading("Animation in each frame");
  const [sinewBar, mixerBar] = [addBar(panel, "Sinew"), addBar(panel, "AnimationMixer")];
  const ratio = panel.readout("Sinew's speed");
  const method = panel.element.appendChild(element("p", { className: "small-print" }));
  return (sinew: number, mixer: number, played: number, count: number) => {
    const whole = (mixer * count) / played;
    const fill = ({ element }: Readout, time: number) =>
      element.style.setProperty("--filled", `${(100 * time) / (Math.max(sinew, whole) || 1)}%`);
    fill(sinewBar, sinew);
    fill(mixerBar, whole);
    sinewBar.show(`${sinew.toFixed(1)} ms`);
    mixerBar.show(`${whole.toFixed(1)} ms${played < count ? ", estimated" : ""}`);
    ratio.show(sinew > 0 ? `${(whole / sinew).toFixed(1)} times the mixer's` : "–");
    const sample =
      played < count
        ? `The mixer plays only ${counted(played)} of the ${counted(count)}, and its time is scaled up.`
        : `The mixer plays all ${counted(count)}.`;
    setText(
      method,
      `${sample} Both are timed here, on the same clips, up to the skinning matrices. Uploading and drawing are left out, and only Sinew's crowd is drawn.`,
    );
  };
}

/** The outer rings of a large crowd are left out, so that its members can still be told apart. */
function middleOf(count: number): Box3 {
  const reach = 1 + 0.4 * (MEMBERS[count - 1]?.radius ?? 0);
  return new Box3(new Vector3(-reach, 0, -reach), new Vector3(reach, 1.8, reach));
}

export async function start(page: Page): Promise<void> {
  const { panel, showroom } = page;
  const [sinew, file] = await Promise.all([
    openPacked("crowd/packed"),
    download("crowd/figure.glb"),
  ]);
  await sinew.load();
  const actors = new SinewCrowd(sinew);
  const mixers = new MixerCrowd(await new GLTFLoader().parseAsync(file, ""));
  const speeds = Object.fromEntries(CLIPS.map((clip) => [clip, actors.speedOf(clip)]));
  const object = await CrowdObject.create(
    sinew.character("figure/character"),
    actors.palette,
    speeds as Record<ClipName, number>,
  );
  showroom.scene.add(object);

  const range = { min: 100, max: MOST_MEMBERS, step: 100, value: 1000 };
  const characters = panel.slider("Characters", { ...range, format: counted });
  const limit = panel.choice("The mixer plays", ["200", "All"]);
  const skeleton = panel.toggle("Skeleton");
  const showTimes = addTimes(panel);

  const [actorsWatch, mixersWatch] = [new Stopwatch(), new Stopwatch()];
  let count = 0;
  page.onFrame((seconds) => {
    if (count !== characters.value) {
      count = characters.value;
      actors.resize(count);
      object.resize(count);
      actorsWatch.reset();
      showroom.orbit.frame(middleOf(count), { above: 20 });
    }
    const copied = mixers.models.length;
    const played = Math.min(count, MIXER_LIMITS[limit.value], copied + COPIES_IN_A_FRAME);
    if (played !== copied) {
      mixers.resize(played);
      mixersWatch.reset();
    }
    actorsWatch.time(() => actors.update(seconds));
    mixersWatch.time(() => mixers.update(seconds));
    object.update(seconds);
    object.bones.visible = skeleton.value;
    showTimes(actorsWatch.mean, mixersWatch.mean, played, count);
  });
}
