import type { Vector3 } from "sinew";
import type { Path } from "../protocol.js";
import { Cell } from "../store/cell.js";
import { Cast, EVENT_LIFE, type FiredEvent, ifFound } from "./cast.js";
import { highlightMark, type Mark, weightMark } from "./joint_marks.js";
import type { Pack } from "./pack.js";
import { playback } from "./playback.js";
import { Player } from "./player.js";
import { RootPath } from "./root_path.js";
import { Viewport } from "./viewport.js";

/** What the controls round the picture show, beside the playback. */
export interface Readout {
  readonly range: readonly [start: number, end: number];
  readonly isClip: boolean;
  readonly isStill: boolean;
  readonly playsOnce: boolean;
  readonly position: Vector3;
  readonly events: readonly FiredEvent[];
}

function weightsOf({ actors: [{ skeleton }], pack }: Cast) {
  const { mask } = pack.preview;
  if (mask === undefined) return [];
  const weights = pack.sinew.mask(mask);
  return skeleton.joints.flatMap(({ name }, joint) => {
    const weight = weights.weight(skeleton, joint);
    return weight === undefined ? [] : [{ name: pack.nameOf(name), joint, weight }];
  });
}

/** Joins a player to a viewport and to the page's playback. */
export class Previewer {
  readonly viewport: Viewport;
  readonly readout = new Cell<Readout | undefined>(undefined);
  readonly #rootPath = new RootPath();
  readonly #stops: (() => void)[];
  #path: Path | undefined;
  #player: Player | undefined;
  #weights: readonly Mark[] = [];

  constructor(holder: HTMLElement) {
    this.viewport = new Viewport(holder, (seconds) => this.#animate(seconds));
    this.viewport.add(this.#rootPath);
    this.#stops = [
      playback.subscribe(() => {
        this.#player?.obey();
        this.#report();
      }),
      playback.onCue((cue) => {
        this.#player?.cue(cue);
        this.#report();
      }),
    ];
  }

  display(showsSkeletons: boolean, showsRootPath: boolean): void {
    this.#rootPath.visible = showsRootPath;
    this.viewport.showsSkeletons = showsSkeletons;
  }

  isPlaying(path: Path): boolean {
    return this.#player?.cast.pack.node.path === path;
  }

  /** Another asset starts from nothing. The last picture stays until its pack is shown. */
  expect(path: Path): void {
    if (path === this.#path) return;
    this.#path = path;
    this.#player = undefined;
    playback.set({ time: 0, parameters: {}, states: {}, jointWeights: new Map() });
  }

  /** Goes on from where the same asset's last pack was. If it throws, that one plays on. */
  async show(pack: Pack | undefined): Promise<void> {
    const cast = pack && Cast.create(pack);
    const weights = (cast && ifFound(() => weightsOf(cast))) ?? [];
    // Until it has been updated, an actor has no pose to draw.
    const fresh = cast?.save();
    cast?.update(0);
    if (!(await this.viewport.show(cast))) return;

    const earlier = this.#player;
    this.#player = undefined;
    this.#weights = weights.map(({ joint, weight }) => weightMark(joint, weight));
    playback.set({ jointWeights: new Map(weights.map(({ name, weight }) => [name, weight])) });
    if (cast && fresh && cast.pack.node.path === this.#path) {
      cast.restore(fresh);
      this.#player = new Player(cast, playback, earlier);
      const { node, bodies, preview } = cast.pack;
      const subject = node.type === "mesh" ? node.path : (preview.scene ?? bodies.join());
      this.viewport.aim({ subject, actors: bodies.map((_, index) => index), room: 0.04 });
      if (!earlier) this.viewport.cut();
    }
    this.#report();
  }

  step(direction: 1 | -1): void {
    this.#player?.step(direction);
  }

  restart(): void {
    this.#player?.restart();
    this.viewport.cut();
    this.#report();
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.viewport.dispose();
    playback.set({ states: {} });
  }

  #report(): void {
    const player = this.#player;
    this.viewport.invalidate();
    if (!player && this.viewport.puppets.length > 0) return;
    this.readout.set(
      player && {
        range: player.range,
        isClip: player.isClip,
        isStill: player.isStill,
        playsOnce: player.playsOnce,
        position: player.cast.actors[0].placement.position,
        events: player.recentEvents(EVENT_LIFE),
      },
    );
  }

  #animate(seconds: number): boolean {
    const player = this.#player;
    if (!player) return false;
    const { playing, speed, highlightedJoints } = playback.state;
    const isMoving = playing && !player.isStill;
    if (isMoving) player.advance(seconds * speed);
    this.#rootPath.trace(player.recording.outcomes);
    for (const { actor, marks } of this.viewport.puppets) {
      const joints = new Set(highlightedJoints.map((name) => actor.skeleton.indexOf(name)));
      joints.delete(-1);
      marks.marks = [...[...joints].map(highlightMark), ...this.#weights];
    }
    return isMoving;
  }
}
