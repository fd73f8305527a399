// What each feature page's controls must do. The values follow from how the cast was made: Hero
// walks at 1.4 m/s, runs at 4, and turns by 110° in 32 frames, and Orc's arm bones are 32 and 31 cm.

import assert from "node:assert/strict";
import { crowd, sameBits } from "./proofs.js";
import type { Visitor } from "./visitor.js";

async function reads(page: Visitor, label: string, expected: number, tolerance = 0): Promise<void> {
  const actual = await page.number(label);
  assert.ok(Math.abs(actual - expected) <= tolerance, `'${label}' is ${actual}, not ${expected}`);
}

async function exceeds(page: Visitor, label: string, least: number): Promise<void> {
  const actual = await page.number(label);
  assert.ok(actual > least, `'${label}' is ${actual}, not over ${least}`);
}

async function tries(page: Visitor, values: Parameters<Visitor["set"]>[0], seconds = 0.1) {
  await page.set(values);
  await page.play(seconds);
}

/** Each begins when its page has played for PLAYED seconds. */
export const PLAYED = 1.2;

export const EFFECTS: Readonly<Record<string, (page: Visitor) => Promise<void>>> = {
  crowd,
  "same-bits": sameBits,

  async playback(page) {
    // At the top of the jump, the hips are 89 cm up, less a crouch of 6, plus a flight of 62.
    await tries(page, { Clip: "jump", Time: 0.68 / 1.6 });
    await reads(page, "Duration", 1.6);
    await reads(page, "Height of the hips", 1.45, 0.011);
    await tries(page, { Speed: -2, Playing: true }, 0.2);
    await reads(page, "Time", 0.28);
  },

  async blending(page) {
    await tries(page, { "Share of the run": 0 });
    await reads(page, "Speed", 1.4);
    await tries(page, { "Share of the run": 1 });
    await reads(page, "Speed", 4);
    await tries(page, { "Share of the run": 0.5, "Keep in step": false });
    await reads(page, "Speed", (1.4 + 4) / 2);
  },

  async "blend-space"(page) {
    await tries(page, { Turn: -1, Pace: 0 });
    await reads(page, "Turning left by", (110 * 60) / 32, 1);
    await reads(page, "Speed", 0);
    await tries(page, { Turn: 0, Pace: 1 });
    await reads(page, "Turning left by", 0);
    await reads(page, "Speed", 4);

    const pad = await page.demo.page.locator(".pad .mark").nth(2).boundingBox();
    assert.ok(pad);
    await page.demo.page.mouse.click(pad.x + pad.width / 2, pad.y + pad.height / 2);
    await reads(page, "Turn", 1, 0.05);
    await reads(page, "Pace", 0, 0.05);
  },

  async layers(page) {
    await exceeds(page, "The chop moves the hand by", 100);
    await exceeds(page, "The flinch moves the head by", 20);
    await reads(page, "Either moves the feet by", 0);
    await tries(page, { Chop: 0, Flinch: 0 });
    await reads(page, "The chop moves the hand by", 0);
    await reads(page, "The flinch moves the head by", 0);
  },

  async "state-machine"(page) {
    const isIn = async (state: string) => assert.equal(await page.read("State"), state);
    await isIn("move");
    await tries(page, { Moving: false }, 0.5);
    await isIn("idle");
    await page.press("Jump");
    await tries(page, { Guarding: true }, 1.3);
    await isIn("jump");
    await page.play(0.4);
    await isIn("guard");
  },

  async "root-motion"(page) {
    await reads(page, "Travelled", 1.4 * PLAYED, 0.011);
    await tries(page, { "Travel applied": 0.25, Speed: 2 }, 0.5);
    await reads(page, "Travelled", 1.4 * (PLAYED + 0.25), 0.011);
  },

  async "two-bone-ik"(page) {
    await tries(page, { Across: 0.6, Up: 1.4, Ahead: 0.3, "Elbow's swing": 40 });
    await reads(page, "Wrist to target", 0);
    await tries(page, { Across: 1.2, Up: 2.3, Ahead: 1 });
    await reads(page, "Elbow's bend", 0, 1);
    await tries(page, { Across: 0.5, Up: 1.9, Ahead: 0.3, Weight: 0 });
    await exceeds(page, "Wrist to target", 300);
  },

  async aim(page) {
    await tries(page, { Bearing: 60, Height: 0.85 });
    await reads(page, "Off the target by", 0);
    await tries(page, { Weight: 0 });
    await exceeds(page, "Off the target by", 45);
  },

  async "look-at"(page) {
    await tries(page, { Bearing: -50, Height: 1.5 }, 1);
    await reads(page, "Hero looks left by", -50, 3);
    await tries(page, { Bearing: 50 }, 1);
    await reads(page, "Hero looks left by", 50, 3);
  },

  async "full-body-ik"(page) {
    // The shoulder is about 1.4 m up, and the arm 0.63 m long.
    await tries(page, { Across: 0.5, Up: 0.4, Ahead: 0.5 }, 1);
    await exceeds(page, "The arm misses by", 370);
    await reads(page, "The body misses by", 0, 1);
    await reads(page, "Its feet move by", 0, 1);
    await tries(page, { Weight: 0 }, 0.5);
    await exceeds(page, "The body misses by", 370);
  },

  async "foot-planting"(page) {
    await tries(page, { Slope: 0, Step: 0.2 }, 1.5);
    await reads(page, "Left ankle above the right", 200, 2);
    await tries(page, { Step: -0.1 }, 1.5);
    await reads(page, "Left ankle above the right", -100, 2);
  },

  async springs(page) {
    await exceeds(page, "The hem has swung by", 300);
    await tries(page, { Stiffness: 12, Damping: 1, Headwind: 0 }, 3);
    await reads(page, "The hem has swung by", 0, 40);
  },

  async attitude(page) {
    await exceeds(page, "Heads move by up to", 100);
    await reads(page, "Feet move by up to", 0);
    await tries(page, { Proud: 0, Tired: 0, Afraid: 0 });
    await reads(page, "Heads move by up to", 0);
  },

  async attachments(page) {
    // The palm is 2 cm in from the wrist and 13.7 cm down, and the torch leans forward by 65°.
    const lean = (65 * Math.PI) / 180;
    const reach = Math.hypot(20, 137 + 200 * Math.cos(lean), 200 * Math.sin(lean));
    await tries(page, { "Torch's grip": -0.2 });
    await reads(page, "Torch to its joint", reach, 1);
    await tries(page, { Torch: "Belt", "Torch's grip": 0 });
    await reads(page, "Torch to its joint", 330);
  },

  async morphs(page) {
    await tries(page, { Snarl: 0, Blink: 0.5, Wink: 0.25 });
    assert.equal(await page.read("Weights in the pose"), "0.00, 0.50, 0.25");
    const calm = await page.picture();
    await tries(page, { Snarl: 1 }, 0);
    assert.notEqual(await page.picture(), calm);
  },

  async retargeting(page) {
    // Goblin's legs are 0.56 times Hero's, and Orc's 1.02.
    await tries(page, { Speed: 2 });
    await reads(page, "Hero", 2.8);
    await reads(page, "Goblin", 2.8 * 0.56, 0.011);
    await reads(page, "Orc", 2.8 * 1.02, 0.011);
  },

  async "baked-physics"(page) {
    // There are 15 courses of 18 cm cubes, and in the end all lie on the ground.
    await tries(page, { Time: 0 });
    await reads(page, "The highest stone's middle", 14.5 * 0.18, 0.001);
    await tries(page, { Time: 1 });
    await reads(page, "The highest stone's middle", 0.09, 0.001);
  },

  async rollback(page) {
    // The first input arrives 15 ticks late, in the 16th. The second is sent in the 67th.
    await reads(page, "Ticks played again", 16);
    assert.equal(await page.read("Confirmed ticks that differ"), `0 of ${72 - 15}`);
    await tries(page, { Latency: 500 }, 0.5);
    await reads(page, "Ticks played again", 16 + 31);
    await tries(page, { Latency: 0 }, 2);
    assert.equal(await page.read("Confirmed ticks that differ"), `0 of ${72 + 30 + 120}`);
  },
};
