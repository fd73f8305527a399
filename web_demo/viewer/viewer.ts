import { Daylight } from "./daylight.js";
import { Display } from "./display.js";

/** Out of doors, with a sky and a sun. */
export class Viewer extends Display {
  readonly daylight = new Daylight(this.scene);

  protected override prepare(pixels: number): void {
    this.daylight.fitShadows(pixels);
  }
}
