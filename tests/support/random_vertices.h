#ifndef SINEW_TESTS_SUPPORT_RANDOM_VERTICES_H_
#define SINEW_TESTS_SUPPORT_RANDOM_VERTICES_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/animation/vertices.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"
#include "sinew/tests/support/same_bits.h"

namespace sinew::testing {

// Seeded inputs for the mesh jobs, the same with every standard library.
class MeshDice {
 public:
  explicit MeshDice(uint64_t seed) : state_(seed) {}

  uint32_t Below(uint32_t limit) {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<uint32_t>(state_ >> 33) % limit;
  }
  float Signed() { return static_cast<float>(Below(1 << 24)) / (1 << 23) - 1; }
  Float3 Vector() { return {Signed(), Signed(), Signed()}; }
  // With any scale, shear and handedness.
  Matrix Affine() {
    return {{ToFloat4(Vector(), 0), ToFloat4(Vector(), 0), ToFloat4(Vector(), 0),
             ToFloat4(Vector(), 1)}};
  }

 private:
  uint64_t state_;
};

// Exactly sized, so that a sanitizer sees any access beyond the last vertex.
struct PackedVertices {
  explicit PackedVertices(size_t count) : positions(count), normals(count), tangents(count) {}
  PackedVertices(size_t count, MeshDice& dice) : PackedVertices(count) {
    for (size_t i = 0; i < count; ++i) {
      positions[i] = dice.Vector();
      normals[i] = Normalize(dice.Vector());
      tangents[i] = ToFloat4(Perpendicular(normals[i]), i % 2 == 0 ? 1.0f : -1.0f);
    }
  }

  Vertices view() { return {positions, normals, tangents}; }

  std::vector<Float3> positions, normals;
  std::vector<Float4> tangents;
};

// A game's vertex, with bytes that are not ours after each array.
struct GameVertex {
  Float3 position;
  uint32_t color = 0xC0FFEE;
  Float3 normal;
  uint32_t uv = 0xBEEF;
  Float4 tangent;
  uint32_t flags = 0xF00D;
};

inline Vertices ViewOf(std::vector<GameVertex>& v) {
  return {{&v[0].position, v.size(), sizeof(GameVertex)},
          {&v[0].normal, v.size(), sizeof(GameVertex)},
          {&v[0].tangent, v.size(), sizeof(GameVertex)}};
}

inline std::vector<GameVertex> Interleave(const PackedVertices& packed) {
  std::vector<GameVertex> vertices;
  vertices.reserve(packed.positions.size());
  for (size_t i = 0; i < packed.positions.size(); ++i) {
    vertices.push_back({.position = packed.positions[i],
                        .normal = packed.normals[i],
                        .tangent = packed.tangents[i]});
  }
  return vertices;
}

inline bool SameBits(const PackedVertices& a, const PackedVertices& b) {
  return SameBits(a.positions, b.positions) && SameBits(a.normals, b.normals) &&
         SameBits(a.tangents, b.tangents);
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_RANDOM_VERTICES_H_
