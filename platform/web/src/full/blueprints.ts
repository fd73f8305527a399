import { Blueprint, type BlueprintOptions, passOptions } from "../blueprint.js";
import { callsFor } from "./internal/calls.js";

/**
 * Gives a blueprint other options, for the same body. If its state's layout changes, each actor's
 * controllers start again, and it keeps its placement, parameters, clip set, detail and meshes. If
 * it fails, the blueprint stays as it was.
 */
export function bind(blueprint: Blueprint, options: Omit<BlueprintOptions, "body">): void {
  const { runtime, c, error } = callsFor(blueprint, Blueprint);
  const { body } = blueprint;
  const described = passOptions(runtime, { ...options, body });
  const status = c.sinew_blueprint_bind(blueprint.address, described, error);
  runtime.check(status, "bind the blueprint of", body);
  blueprint.refresh();
}

/** The hashes of all that its actors can `set`, in rising order. */
export function getParameters(blueprint: Blueprint): bigint[] {
  const { runtime, c } = callsFor(blueprint, Blueprint);
  const count = c.sinew_blueprint_parameter_count(blueprint.address);
  return runtime.names(c.sinew_blueprint_parameters(blueprint.address), count);
}
