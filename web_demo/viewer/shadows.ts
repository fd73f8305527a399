import { type LightShadow, MathUtils } from "three";

/** Gives a shadow the detail that a picture so many pixels long can show. */
export function fitShadow(shadow: LightShadow, pixels: number): void {
  const size = MathUtils.clamp(MathUtils.ceilPowerOfTwo(pixels * 1.25), 512, 4096);
  if (size === shadow.mapSize.x) return;
  shadow.mapSize.set(size, size);
  shadow.dispose();
  shadow.map = null;
}
