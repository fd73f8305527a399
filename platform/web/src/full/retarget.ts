import { Asset } from "../assets.js";
import { Pose } from "../pose.js";
import { checked } from "../resource.js";
import { Sinew } from "../sinew.js";
import type { Name } from "../types.js";
import { callsFor } from "./internal/calls.js";
import { sinew_retarget_job } from "./internal/structs.js";

/** How the poses of one skeleton, the source, become those of another, the target. */
export class Retargeter extends Asset {
  /** @internal */
  static override readonly name = "Retargeter";

  /** The target's size over the source's. Multiply root motion's translation by it. */
  get scale(): number {
    return callsFor<Retargeter>(this, Retargeter).c.sinew_retargeter_scale(this.address);
  }
}

/** By its path. */
export function getRetargeter(sinew: Sinew, path: Name): Retargeter {
  const { runtime, c } = callsFor(sinew, Sinew);
  return new Retargeter(runtime, sinew.finder("retargeter", path, c.sinew_retargeter_find));
}

/** Makes `pose`, of the target, from another pose, of the source. Blend before it. */
export function retarget(pose: Pose, source: Pose, retargeter: Retargeter): void {
  const { runtime, c, error } = callsFor(pose, Pose);
  const job = runtime.pass(sinew_retarget_job, {
    retargeter: checked(retargeter, Retargeter, runtime).address,
    source: checked(source, Pose, runtime).address,
    output: pose.edit(),
  });
  runtime.check(c.sinew_retarget(job, error), "retarget a pose");
}
