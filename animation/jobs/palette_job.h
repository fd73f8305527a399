#ifndef SINEW_ANIMATION_JOBS_PALETTE_JOB_H_
#define SINEW_ANIMATION_JOBS_PALETTE_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/status.h"

namespace sinew {

// How a matrix that multiplies column vectors lies in memory. 3x4 leaves out the row of 0 0 0 1.
enum class MatrixLayout : uint8_t {
  k4x4ByColumns,  // Like Matrix, GLSL's mat4, and the matrices of engines that use row vectors.
  k4x4ByRows,
  k3x4ByColumns,  // Four columns of three floats.
  k3x4ByRows,     // Three rows of four floats, each ending in its part of the translation.
};

constexpr size_t FloatCount(MatrixLayout layout) {
  return layout == MatrixLayout::k4x4ByColumns || layout == MatrixLayout::k4x4ByRows ? 16 : 12;
}

// One of Sinew's own axes, in a frame that is right-handed with Y up.
enum class SignedAxis : uint8_t { kX, kY, kZ, kMinusX, kMinusY, kMinusZ };

// A game's coordinates: which way each of its axes points, and its unit of length. A change of
// handedness turns the triangles of a Sinew mesh the other way round.
struct Convention {
  SignedAxis x = SignedAxis::kX;
  SignedAxis y = SignedAxis::kY;
  SignedAxis z = SignedAxis::kZ;
  float units_per_meter = 1;  // Positive: 100 for centimetres.

  constexpr bool operator==(const Convention&) const = default;
};

inline constexpr Convention kYUpLeftHanded = {SignedAxis::kX, SignedAxis::kY, SignedAxis::kMinusZ};
inline constexpr Convention kZUpRightHanded = {SignedAxis::kX, SignedAxis::kMinusZ, SignedAxis::kY};
inline constexpr Convention kZUpLeftHanded = {SignedAxis::kX, SignedAxis::kZ, SignedAxis::kY};

// How a renderer wants its skinning matrices.
struct PaletteFormat {
  Convention convention;  // Of the skinned vertices.
  MatrixLayout layout = MatrixLayout::k4x4ByColumns;
  size_t stride = 0;  // Bytes from one matrix to the next, a multiple of 4. 0 if they are packed.
};

// Makes the matrices that skin a mesh, for a GPU or for SkinningJob: for each of the mesh's joints,
// its matrix in model space times its inverse bind matrix.
struct PaletteJob {
  Span<const Matrix> model;     // For each of the skeleton's joints, from LocalToModelJob.
  Span<const uint16_t> joints;  // The skeleton's index for each of the mesh's: see BindJoints().
  Span<const Matrix> inverse_binds;  // For each of the mesh's joints, from the mesh's space to its.

  PaletteFormat format;
  // Set this for a mesh from the game's own pipeline, whose vertices and inverse bind matrices have
  // the format's convention already. Otherwise they are taken to have Sinew's.
  bool mesh_is_converted = false;

  // Out. Never read, so it may be a mapped GPU buffer. For an array of Matrix, see AsFloats().
  Span<float> output;

  Status Run() const;
};

inline Span<float> AsFloats(Span<Matrix> matrices) {
  return {reinterpret_cast<float*>(matrices.data()), matrices.size() * 16};
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_PALETTE_JOB_H_
