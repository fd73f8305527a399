import { Group, MathUtils, Vector3 } from "three";
import { millimetres, wholeDegrees } from "../../page/units.js";
import { Troupe } from "../kit/troupe.js";
import type { Page } from "../page.js";

/** Places on Orc's joints. Turns are in degrees, about X, Y and Z. */
const SOCKETS = {
  Hand: { joint: "hand.l", at: [-0.02, -0.137, 0], turn: [65, 0, 0] },
  Belt: { joint: "hips", at: [0.33, 0, 0], turn: [40, 0, -20] },
  Head: { joint: "head", at: [0, 0.27, 0.02], turn: [-6, 0, 10] },
  Back: { joint: "chest", at: [0, 0.05, -0.3], turn: [-6, 40, 0] },
} as const;

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const troupe = await Troupe.open(page, "orc", "props");
  const { sinew } = troupe;
  const orc = (await troupe.hire("orc", "hero/walk")).stand(0, 0, 22);
  troupe.frame([-1.1, 0, -0.4], [1.2, 2.65, 0.4]);

  const attach = async (name: string, labelAt: readonly [number, number, number]) => {
    const prop = await troupe.show(name);
    const rest = sinew.createPose(sinew.character(`${name}/character`));
    const { object } = prop;
    const socket = new Group().add(object);
    const label = page.label("", new Vector3());
    const follow = (place: keyof typeof SOCKETS) => {
      const { joint, at, turn } = SOCKETS[place];
      const [x = 0, y = 0, z = 0] = turn.map(MathUtils.degToRad);
      socket.position.fromArray(at);
      socket.rotation.set(x, y, z);
      orc.figure.joint(joint).add(socket);
      prop.update(rest);
      label.text = `${name}, on ${joint}`;
      label.position.setFromMatrixPosition(object.matrixWorld).add(new Vector3(...labelAt));
    };
    return { object, follow };
  };
  const torch = await attach("torch", [0.35, -0.3, 0]);
  const crown = await attach("crown", [0.7, 0.2, 0]);
  const banner = await attach("banner", [-0.65, 0.45, 0]);

  const place = panel.choice("Torch", ["Hand", "Belt"] as const);
  const slide = panel.slider("Torch's grip", { min: -0.25, max: 0.15, value: 0, unit: "m" });
  const tilt = panel.slider("Banner's tilt", {
    min: -45,
    max: 45,
    step: 1,
    value: 0,
    format: wholeDegrees,
  });
  troupe.offerSkeletons();
  const reach = panel.readout("Torch to its joint");

  page.onFrame((seconds) => {
    orc.play(seconds);
    torch.object.position.y = slide.value;
    banner.object.rotation.z = MathUtils.degToRad(tilt.value);
    torch.follow(place.value);
    crown.follow("Head");
    banner.follow("Back");
    const grip = new Vector3().setFromMatrixPosition(torch.object.matrixWorld);
    reach.show(millimetres(grip.distanceTo(orc.figure.locate(SOCKETS[place.value].joint))));
  });
}
