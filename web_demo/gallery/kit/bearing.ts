import { MathUtils, Vector3 } from "three";
import { wholeDegrees } from "../../page/units.js";
import type { Panel, SliderOptions } from "../panel.js";

type Wander = NonNullable<SliderOptions["wander"]>;

/** Adds sliders for a target that circles the origin, and returns what tells where it is. */
export function addBearing(
  panel: Panel,
  distance: number,
  bearing: Wander,
  height: Wander,
): () => Vector3 {
  const around = panel.slider("Bearing", {
    min: -180,
    max: 180,
    step: 1,
    value: 0,
    format: wholeDegrees,
    wander: bearing,
  });
  const up = panel.slider("Height", { min: 0.1, max: 3.2, value: 1, unit: "m", wander: height });
  return () =>
    new Vector3().setFromCylindricalCoords(distance, MathUtils.degToRad(around.value), up.value);
}
