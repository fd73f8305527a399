// Makes three.js's own materials skin each instance from its part of one texture.

import type { DataTexture, Material } from "three";

export interface Uniforms {
  /** Each matrix is four texels. A row holds whole instances. */
  readonly palette: { value: DataTexture | null };
  readonly jointCount: { value: number };
  readonly time: { value: number };
}

// `orbit` has the radius and angle of an instance's place, that angle's change in a second, and
// its heading from straight outwards.
const DECLARATIONS = `
  uniform highp sampler2D palette;
  uniform int jointCount;
  uniform float time;
  attribute vec4 joints, weights, orbit;

  mat4 matrixOf(float joint) {
    int texel = 4 * (gl_InstanceID * jointCount + int(joint));
    int width = textureSize(palette, 0).x;
    ivec2 at = ivec2(texel % width, texel / width);
    return mat4(texelFetch(palette, at, 0), texelFetch(palette, at + ivec2(1, 0), 0),
                texelFetch(palette, at + ivec2(2, 0), 0), texelFetch(palette, at + ivec2(3, 0), 0));
  }

  mat4 meshToWorld() {
    mat4 skin = mat4(0.0);
    for (int i = 0; i < 4; i++) {
      if (weights[i] > 0.0) skin += weights[i] * matrixOf(joints[i]);
    }
    float angle = mod(orbit.y + time * orbit.z, PI2);
    float s = sin(angle + orbit.w), c = cos(angle + orbit.w);
    vec2 place = orbit.x * vec2(sin(angle), cos(angle));
    return mat4(c, 0, -s, 0, 0, 1, 0, 0, s, 0, c, 0, place.x, 0, place.y, 1) * skin;
  }

  void main() {
    mat4 toWorld = meshToWorld();`;

export function instanced<Kind extends Material>(material: Kind, uniforms: Uniforms): Kind {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main() {", DECLARATIONS)
      .replace("#include <skinnormal_vertex>", "objectNormal = mat3(toWorld) * objectNormal;")
      .replace("#include <skinning_vertex>", "transformed = (toWorld * vec4(transformed, 1)).xyz;");
  };
  return material;
}
