#ifndef SINEW_ANIMATION_VERTICES_H_
#define SINEW_ANIMATION_VERTICES_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/containers/strided_span.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// The parts of a vertex that animation moves, in packed arrays or in an interleaved buffer.
// Strides are multiples of 4. No job touches a byte between or after the elements.
struct ConstVertices {
  StridedSpan<const Float3> positions;
  StridedSpan<const Float3> normals;   // May be empty.
  StridedSpan<const Float4> tangents;  // May be empty. w is the sign of the bitangent.

  // Some of the vertices, such as one thread's share.
  ConstVertices subspan(size_t first, size_t count) const {
    return {positions.subspan(first, count), normals.subspan(first, count),
            tangents.subspan(first, count)};
  }
};

// As an output, it also says what is wanted: a job leaves out the normals or tangents if that array
// is empty.
struct Vertices {
  StridedSpan<Float3> positions;
  StridedSpan<Float3> normals;
  StridedSpan<Float4> tangents;

  Vertices subspan(size_t first, size_t count) const {
    return {positions.subspan(first, count), normals.subspan(first, count),
            tangents.subspan(first, count)};
  }
  operator ConstVertices() const { return {positions, normals, tangents}; }
};

// The morph targets of some vertices, as one list of changes. A target has an entry only for each
// vertex that it changes.
struct MorphTargets {
  // Target t has the entries from starts[t] up to starts[t + 1]. May be empty if there is no
  // target.
  Span<const uint32_t> starts;
  // The vertex of each entry, increasing within a target.
  Span<const uint32_t> vertices;
  // What each entry adds at weight 1, in the mesh's space. Any of these may be empty.
  Span<const Float3> positions;
  Span<const Float3> normals;
  Span<const Float3> tangents;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_VERTICES_H_
