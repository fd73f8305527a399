import type { Vector3 } from "three";
import type { AssetInfo } from "../../packer/contents.js";
import { Transport } from "../kit/transport.js";
import type { Page } from "../page.js";
import type { Control, Menu } from "../panel.js";
import type { Build } from "./build.js";
import { Framing } from "./framing.js";
import { Puppet } from "./puppet.js";
import { Wardrobe } from "./wardrobe.js";

/** Plays any body of a build with any clip that fits. Builds of one source stand side by side. */
export class Player {
  /** Called when the clip or the puppets have changed. */
  onChange = () => {};
  readonly #page: Page;
  readonly #bodies: Menu<AssetInfo>;
  readonly #clips: Menu<AssetInfo>;
  readonly #transport: Transport;
  readonly #skeleton: Control<boolean>;
  readonly #wardrobe: Wardrobe;
  #builds: readonly Build[] = [];
  #puppets: readonly Puppet[] = [];
  #framing: Framing | undefined;
  #duration = 0;
  #requests = 0;

  constructor(page: Page) {
    const { panel } = page;
    this.#page = page;
    this.#bodies = panel.menu("Character");
    this.#clips = panel.menu("Clip");
    for (const menu of [this.#bodies, this.#clips])
      menu.onChange((asset) => asset && this.choose(asset));
    this.#transport = new Transport(panel, 1);
    this.#skeleton = panel.toggle("Skeleton");
    this.#wardrobe = new Wardrobe(panel, () => {
      const [lead] = this.#puppets;
      if (lead) this.choose(lead.body);
    });
    page.onFrame((seconds) => this.#update(seconds));
  }

  get clip(): AssetInfo | undefined {
    return this.#clips.value;
  }

  /** One for each build, or none if there is nothing to draw. */
  get puppets(): readonly Puppet[] {
    return this.#puppets;
  }

  above(puppet: Puppet): Vector3 {
    return this.#framing?.above(puppet) ?? puppet.object.position;
  }

  /** If the first build is the one that is playing, it plays on undisturbed. */
  show(...builds: [Build, ...Build[]]): Promise<void> {
    const [first] = builds;
    const body = first === this.#puppets[0]?.build ? this.#puppets[0].body : first.bodies[0];
    return this.#cast(builds, body, this.clip);
  }

  /** Takes a body, or a clip, for which it finds another body if it must. */
  choose(asset: AssetInfo): void {
    const [build] = this.#builds;
    if (!build) return;
    if (this.#clips.has(asset)) {
      this.#play(asset);
      return;
    }
    const isBody = build.bodies.includes(asset);
    const body = isBody
      ? asset
      : build.bodies.find((each) => build.clipsFor(each, [asset]).length > 0);
    const refuse = (error: unknown) => this.#page.showError(`Could not show ${asset.path}`, error);
    if (body) this.#cast(this.#builds, body, isBody ? this.clip : asset).catch(refuse);
    else refuse("No skeleton that is packed has this clip's channels.");
  }

  async #cast(
    builds: readonly Build[],
    body: AssetInfo | undefined,
    wanted: AssetInfo | undefined,
  ) {
    const request = ++this.#requests;
    const old = this.#puppets;
    const { hidden } = this.#wardrobe;
    const puppetOf = (build: Build) =>
      body
        ? [
            old.find(
              (each) => each.build === build && each.body === body && each.hidden === hidden,
            ) ?? Puppet.create(build, body, hidden),
          ]
        : [];
    const puppets = await Promise.all(builds.flatMap(puppetOf));
    if (request !== this.#requests) {
      for (const puppet of puppets) if (!old.includes(puppet)) puppet.dispose();
      return;
    }

    const { showroom } = this.#page;
    this.#builds = builds;
    this.#puppets = puppets;
    for (const [i, { object }] of puppets.entries()) {
      showroom.scene.add(object);
      if (old[i]) object.position.copy(old[i].object.position);
    }
    showroom.compile();
    for (const puppet of old) if (!puppets.includes(puppet)) puppet.dispose();

    const [lead] = puppets;
    if (lead && lead === old[0] && puppets.length === old.length) return this.onChange();
    if (lead && (lead.vertexCount === 0) !== (old[0]?.vertexCount === 0)) {
      this.#skeleton.value = lead.vertexCount === 0;
    }
    if (lead?.body !== old[0]?.body) this.#wardrobe.fill(lead?.build.meshesOf(lead.body) ?? []);
    if (lead?.build !== old[0]?.build) this.#transport.play();
    this.#play(this.#fillMenus(lead, wanted));
  }

  /** Gives the clip to start with: the one that is wanted, or else a walk, or any that moves. */
  #fillMenus(lead: Puppet | undefined, wanted: AssetInfo | undefined): AssetInfo | undefined {
    const bodies = lead?.build.bodies ?? [];
    const clips = lead?.build.clipsFor(lead.body) ?? [];
    const isOwn = ({ source }: AssetInfo) => source !== "" && source === lead?.body.source;
    const nameOf = (clip: AssetInfo) => clip.path.slice(isOwn(clip) ? clip.source.length + 1 : 0);
    clips.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    this.#bodies.fill(bodies.length > 1 ? bodies : [], ({ path }) => path);
    this.#bodies.value = lead?.body;
    this.#clips.fill(clips, nameOf);
    return (
      clips.find(({ path }) => path === wanted?.path) ??
      clips.find((clip) => /(^|\/)walk/i.test(nameOf(clip))) ??
      clips.find((clip) => (lead?.build.clip(clip).duration ?? 0) > 0) ??
      clips[0]
    );
  }

  #play(clip: AssetInfo | undefined): void {
    const [lead] = this.#puppets;
    this.#clips.value = clip;
    this.#duration = (clip && lead?.build.clip(clip).duration) ?? 0;
    this.#transport.rewind();
    this.#transport.hidden = !clip;
    this.#framing = lead && new Framing(lead, clip, this.#duration);
    this.#framing?.arrange(this.#puppets, this.#page.showroom.orbit);
    this.onChange();
  }

  #update(seconds: number): void {
    const time = this.#transport.advance(seconds, this.#duration);
    for (const puppet of this.#puppets) {
      puppet.overlay.visible = this.#skeleton.value;
      puppet.strike(this.clip, time);
    }
    if (this.#puppets[0]) this.#framing?.follow(this.#puppets[0], this.#page.showroom.orbit);
  }
}
