// What the page and the server say to each other. They ship in one program, so this is not public.
//
// Each route is under /api/ and needs the header X-Sinew-Token. A request that cannot be understood
// gets a status of 400 or more and a `Failure`.

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** A container, a source or an asset, from the root: "hero/knight/Walk". The root is "". */
export type Path = string;

/** The keys and indices that lead into an entry: ["children", 0, "at"]. */
export type Pointer = readonly (string | number)[];

export interface Failure {
  readonly error: string;
}

/** GET description: what the tool's modules can do. It never changes. */
export interface Description {
  /** The project's folder, and where it is packaged. */
  readonly project: string;
  readonly output: string;
  readonly types: readonly DefinableType[];
  /** What may be said of each kind of node that is not a definition. */
  readonly adjustments: Readonly<
    Record<"container" | "source" | "clip" | "asset", readonly Field[]>
  >;
  /** The types in each family, such as "controller". */
  readonly families: Readonly<Record<string, readonly string[]>>;
  /** Those of sources, with their dots. */
  readonly extensions: readonly string[];
  /** All that a binding's `input` may be. */
  readonly controls: readonly string[];
}

export interface DefinableType {
  readonly name: string;
  /** The type of its assets: a "retarget" makes an "animation". */
  readonly makes: string;
  readonly fields: readonly Field[];
}

/** As in packer/modules/field.h. */
export interface Field {
  readonly name: string;
  readonly kind:
    | "flag"
    | "number"
    | "integer"
    | "positive"
    | "vector"
    | "numbers"
    | "text"
    | "number_or_text"
    | "vector_or_text"
    | "choice"
    | "reference"
    | "id"
    | "channels"
    | "source"
    | "file"
    | "object"
    | "anything";
  readonly shape: "one" | "list" | "map";
  readonly help: string;
  readonly required: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly choices?: readonly string[];
  readonly assetType?: string;
  readonly takesPatterns?: boolean;
  readonly fields?: readonly Field[];
}

/** GET status?after=SERIAL: answers once `serial` is another, or after some seconds. */
export interface Status {
  readonly serial: number;
  /** Grows by one for each update of the project, from this page or from outside. */
  readonly revision: number;
  /** The revision at which the `Tree` last changed. */
  readonly treeRevision: number;
  /** Set while the next revision is being compiled. */
  readonly compiling?: Progress;
  /** The labels of what would be undone and redone. */
  readonly undo?: string;
  readonly redo?: string;
  readonly packaging?: Packaging;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** POST package starts it, and POST cancel stops it with the output as it was. */
export type Packaging =
  | ({ readonly state: "running" } & Progress)
  | { readonly state: "done"; readonly bytes: number; readonly partitions: number }
  | { readonly state: "failed"; readonly problems: readonly Problem[] }
  | { readonly state: "cancelled" };

/** GET tree. The three lists run side by side, in the order of `paths`. */
export interface Tree {
  readonly revision: number;
  /** Sorted. It has the root, and leaves out steps that are only part of a name, such as "meshes". */
  readonly paths: readonly Path[];
  /** Places in `kinds`. */
  readonly kindOf: readonly number[];
  /** Places in `partitions`, or -1 if it is free. */
  readonly partitionOf: readonly number[];
  readonly kinds: readonly NodeKind[];
  readonly partitions: readonly string[];
}

export interface NodeKind {
  readonly role: "container" | "source" | "imported" | "defined";
  /** An asset's type. A source has its extension, and a container "". */
  readonly type: string;
}

/** GET problems gives a list of these. */
export interface Problem {
  readonly severity: "error" | "warning";
  /** From the project's root. */
  readonly file: string;
  readonly place: string;
  readonly cause: string;
  readonly fix: string;
  /** What it is about, and where in that one's entry, if they are known. */
  readonly path?: Path;
  readonly at?: Pointer;
}

/** GET node?path=PATH */
export interface Node extends NodeKind {
  readonly path: Path;
  readonly revision: number;
  /** A definition's `type`. */
  readonly definedAs?: string;
  /** The sinew.json that has its entry, or would. */
  readonly file: string;
  /** Set if that file cannot be read as JSON. It is then left alone, and `text` is its start. */
  readonly broken?: { readonly problem: Problem; readonly text: string };
  /** Its own keys, without `type`. Paths and patterns in them start with "/". */
  readonly entry: JsonObject;
  /** Keys that reach it from containers, patterns and its source. */
  readonly inherited: JsonObject;
  /** Where it is assigned, or "free". */
  readonly partition: string;
  readonly uses: readonly Path[];
  readonly usedBy: readonly Path[];
  readonly problems: readonly Problem[];
  /** Known once an asset has compiled. */
  readonly facts?: Facts;
}

export interface Facts {
  readonly id: string;
  readonly bytes: number;
  /** For a clip, as it is packed. Times are in seconds. */
  readonly duration?: number;
  readonly errorMm?: number;
  readonly speed?: number;
  readonly syncPoints?: readonly number[];
  /** How long it would be with no `from` and `to` of its own. */
  readonly uncutDuration?: number;
  /** For a skeleton. Parents come first, and a root's is -1. */
  readonly joints?: readonly { readonly name: string; readonly parent: number }[];
  /** What a retargeting maps, whether given or found: the joint of `from` for each of `to`. */
  readonly jointMap?: {
    readonly from: Path;
    readonly to: Path;
    readonly pairs: Readonly<Record<string, string>>;
  };
  /** As in docs/modules.md. */
  readonly exports: Readonly<Record<string, readonly string[]>>;
}

/**
 * GET preview?path=PATH, and optionally &body=PATH and &controller=PATH: an asset, packed with all that
 * shows it, even if it is left out or other assets have errors. A source shows its character.
 */
export type Preview = PackedPreview | { readonly unavailable: string };

export interface PackedPreview {
  /** Changes whenever the bytes do. GET preview/KEY/FILE gives the files of a packed folder. */
  readonly key: string;
  readonly partition: string;
  /** Either a scene, or the makings of one actor. */
  readonly scene?: Path;
  readonly body?: Path;
  readonly controller?: Path;
  readonly transformations?: readonly Path[];
  readonly retargeter?: Path;
  readonly clipSet?: Path;
  readonly mask?: Path;
  /** Some that would fit in place of `body` and `controller`. */
  readonly bodies: readonly Path[];
  readonly controllers: readonly Path[];
  /** For each body in it, a digest that stays while its looks do. */
  readonly looks: Readonly<Record<Path, string>>;
  readonly parameters: readonly Parameter[];
  readonly triggers: readonly string[];
  /** The paths of the state machines in it. */
  readonly machines: readonly Path[];
  /** The text of every name whose hash the runtime may give: assets, joints, states, events, actors. */
  readonly names: readonly string[];
}

export interface Parameter {
  readonly name: string;
  readonly isVector: boolean;
  /** A range that shows what it does. */
  readonly minimum: number;
  readonly maximum: number;
}

/** GET partitions. Each comes after its parent. */
export interface Partitions {
  readonly revision: number;
  readonly partitions: readonly Partition[];
  /** Assets that are stored more than once, the most wasteful first. */
  readonly copies: readonly { path: Path; partitions: readonly string[]; extraBytes: number }[];
  /** Those that the packer warns of. */
  readonly leftOut: readonly Path[];
}

export interface Partition {
  readonly name: string;
  readonly parent?: string;
  readonly budget?: number;
  /** Its file's size, if it can be linked. Going over a budget does not hide it. */
  readonly bytes?: number;
  readonly assetCount: number;
}

/** GET partition?name=NAME gives a list of these, and GET placed?path=PATH one for each copy. */
export interface Placed {
  readonly path: Path;
  readonly partition: string;
  readonly bytes: number;
  readonly why: "assigned" | "needed" | "hoisted";
  /** From an assigned asset to this one. */
  readonly chains: readonly (readonly Path[])[];
}

/** POST edit. All of them happen or none, as one step of the history. */
export interface EditRequest {
  readonly label: string;
  readonly edits: readonly Edit[];
  /** The last that the page showed. A file that has been changed outside since is not written. */
  readonly revision: number;
}

/**
 * Values have their paths as in `Node.entry`, and the server spells them for the file. A value that
 * is wrong or missing is saved, and comes back as a `Problem`. What would break a reference or a
 * partition rule is refused.
 */
export type Edit =
  | { readonly op: "create_container"; readonly path: Path }
  | {
      readonly op: "create";
      readonly path: Path;
      readonly type: string;
      readonly entry?: JsonObject;
    }
  /** Makes the objects and lists on the way. With no value, it removes the key or the item. */
  | { readonly op: "set"; readonly path: Path; readonly at: Pointer; readonly value?: Json }
  /** `at` ends with the index that the item is to have. */
  | { readonly op: "insert"; readonly path: Path; readonly at: Pointer; readonly value: Json }
  /** Gives an item of a list another index. Its text and its comments go along. */
  | { readonly op: "reorder"; readonly path: Path; readonly at: Pointer; readonly to: number }
  | { readonly op: "rename_key"; readonly path: Path; readonly at: Pointer; readonly to: string }
  /** Also renames. A fix may have `patterns`, for one that would gain a match. */
  | {
      readonly op: "move";
      readonly path: Path;
      readonly to: Path;
      readonly patterns?: "follow" | "spell_out";
    }
  | { readonly op: "duplicate"; readonly path: Path }
  | { readonly op: "delete"; readonly paths: readonly Path[] }
  | { readonly op: "restore"; readonly id: string }
  /** A partition or "free". With neither, they inherit again. */
  | { readonly op: "assign"; readonly paths: readonly Path[]; readonly partition?: string }
  | { readonly op: "add_partition"; readonly name: string; readonly parent: string }
  | { readonly op: "rename_partition"; readonly name: string; readonly to: string }
  | { readonly op: "move_partition"; readonly name: string; readonly parent: string }
  /** With `merge`, its parent takes its assets and its children. */
  | { readonly op: "delete_partition"; readonly name: string; readonly merge?: boolean }
  | { readonly op: "set_budget"; readonly name: string; readonly bytes?: number };

/**
 * The answer to POST edit, undo and redo, and to PUT file?name=NAME_FROM_THE_ROOT, which imports its
 * body; with &replace=1, in place of a file that then goes to the trash. It comes once the files are
 * saved. The imports between POST suspend and POST resume make one step, and one revision.
 */
export type Outcome = Saved | { readonly refusal: Refusal };

export interface Saved {
  /** The first that will show it. */
  readonly revision: number;
  readonly created: readonly Path[];
  /** What lay under each moves with it. */
  readonly moved: readonly { readonly from: Path; readonly to: Path }[];
}

export interface Refusal {
  readonly cause: string;
  /** What still uses something that was to be deleted. */
  readonly users: readonly Path[];
  /** Set if an import is refused because of a file that it could replace. */
  readonly canReplace?: boolean;
  /** Each is sent in place of the edits that were refused, and has been tried. */
  readonly fixes: readonly { readonly label: string; readonly edits: readonly Edit[] }[];
}

/** GET trash gives a list of these, the newest first. */
export interface Deleted {
  readonly id: string;
  readonly paths: readonly Path[];
  /** In seconds since 1970. */
  readonly time: number;
}
