// Plain values. Units are metres, seconds and radians; Y is up, and a character faces +Z.

/** A name, an asset's path such as "hero/knight/Walk", or the `hash()` of either. */
export type Name = string | bigint;

export type Vector3 = readonly [x: number, y: number, z: number];

/** Of unit length. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Scales, then rotates, then translates. */
export interface Transform {
  readonly translation: Vector3;
  readonly rotation: Quaternion;
  readonly scale: Vector3;
}

/** Where an actor is in the world. The C++ calls it Location, a name that browsers have taken. */
export interface Placement {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

/** A move in the actor's own space, and then a turn about +Y. */
export interface RootMotion {
  readonly translation: Vector3;
  readonly yaw: number;
}

/** A file of assets that loads as one. */
export interface Partition {
  readonly name: bigint;
  readonly parent: Partition | undefined;
  readonly file: string;
  /** Of the file, in bytes. */
  readonly size: number;
}
