import {
  Bone,
  DoubleSide,
  FrontSide,
  Group,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  RepeatWrapping,
  Skeleton,
  SkinnedMesh,
  SRGBColorSpace,
  Texture,
} from "three";
import { type Character, type Joint, type MeshData, type MeshPart, SinewError } from "../index.js";
import { createGeometry } from "./geometry.js";
import { mark } from "./marks.js";

export interface ObjectOptions {
  /** By default `createImageBitmap` decodes images, and where there is none they are left out. */
  readonly decodeTexture?: (image: Blob) => Promise<Texture | null>;
}

/** @internal */
export type Image = NonNullable<MeshPart["material"]["texture"]>;

async function decodeBitmap(image: Blob): Promise<Texture | null> {
  if (typeof createImageBitmap === "undefined") return null;
  const asStored = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
  const bitmap = await createImageBitmap(image, asStored).catch((cause) => {
    throw new SinewError("unsupported", `Could not decode a texture of ${image.type}.`, { cause });
  });
  const texture = new Texture(bitmap);
  texture.flipY = false;
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  texture.needsUpdate = true;
  return texture;
}

/** @internal Decodes each image once, however many parts use it. */
export function textureCache(options: ObjectOptions): (image: Image) => Promise<Texture | null> {
  const decode = options.decodeTexture ?? decodeBitmap;
  const known: { bytes: Uint8Array; texture: Promise<Texture | null> }[] = [];
  return ({ bytes, mimeType }) => {
    const same = known.find(
      (each) => each.bytes.length === bytes.length && each.bytes.every((b, i) => b === bytes[i]),
    );
    if (same) return same.texture;
    const texture = decode(new Blob([bytes], { type: mimeType }));
    known.push({ bytes, texture });
    return texture;
  };
}

function createMaterial({ material, normals }: MeshPart, map: Texture | null) {
  const [red, green, blue, alpha] = material.baseColor;
  const made = new MeshStandardMaterial({
    name: material.name,
    map,
    opacity: alpha,
    transparent: alpha < 1,
    side: material.doubleSided ? DoubleSide : FrontSide,
    flatShading: !normals,
  });
  made.color.setRGB(red, green, blue);
  return made;
}

function addBones(root: Group, joints: readonly Joint[]): Map<bigint, Bone> {
  const bones: Bone[] = [];
  for (const { name, parent, rest } of joints) {
    const bone = new Bone();
    bone.position.set(...rest.translation);
    bone.quaternion.set(...rest.rotation);
    bone.scale.set(...rest.scale);
    mark(bone, { joint: String(name) });
    (bones[parent] ?? root).add(bone);
    bones.push(bone);
  }
  return new Map(joints.map(({ name }, i) => [name, bones[i] as Bone]));
}

function createSkin(data: MeshData, bones: Map<bigint, Bone>): Skeleton {
  return new Skeleton(
    data.joints.map((name) => bones.get(name) as Bone),
    data.joints.map((_, i) => new Matrix4().fromArray(data.inverseBinds, i * 16)),
  );
}

/** @internal */
export function addPart(root: Group, skin: Skeleton, part: MeshPart, map: Texture | null): Mesh {
  const geometry = createGeometry(part);
  const material = createMaterial(part, map);
  if (part.influences === 0) {
    const mesh = new Mesh(geometry, material);
    mesh.applyMatrix4(skin.boneInverses[0] as Matrix4);
    skin.bones[0]?.add(mesh);
    return mesh;
  }
  const mesh = new SkinnedMesh(geometry, material);
  mesh.bind(skin, new Matrix4());
  // three.js would cull it by the bounds of the first pose that it drew.
  mesh.frustumCulled = false;
  root.add(mesh);
  return mesh;
}

/**
 * Makes a three.js model from a packed character, at rest. It is a copy, like GLTFLoader's: clone
 * it with SkeletonUtils, and dispose its geometries, materials and textures as you would those.
 */
export async function createObject(
  character: Pick<Character, "skeleton" | "meshes">,
  options: ObjectOptions = {},
): Promise<Group> {
  const root = new Group();
  const bones = addBones(root, character.skeleton.joints);
  const textureOf = textureCache(options);
  for (const [name, data] of character.meshes.map((mesh) => [mesh.name, mesh.read()] as const)) {
    const skin = createSkin(data, bones);
    for (const part of data.parts) {
      const { texture } = part.material;
      const mesh = addPart(root, skin, part, texture ? await textureOf(texture) : null);
      mark(mesh, { mesh: String(name), morphChannels: data.morphChannels.map(String) });
    }
  }
  return root;
}
