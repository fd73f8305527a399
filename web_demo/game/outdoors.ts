import { Display } from "../viewer/display.js";
import { Daylight } from "./daylight.js";

/** The game's picture, with a sky and a sun. */
export class Outdoors extends Display {
  readonly daylight = new Daylight(this.scene);

  protected override prepare(pixels: number): void {
    this.daylight.fitShadows(pixels);
  }
}
