#include "sinew/animation/jobs/palette_job.h"

#include <float.h>
#include <stdint.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/jobs/internal/palette_kernel.h"

namespace sinew {
namespace {

bool UsesEachAxisOnce(const Convention& convention) {
  const auto bit = [](SignedAxis axis) {
    return axis <= SignedAxis::kMinusZ ? 1 << (static_cast<int>(axis) % 3) : 0;
  };
  return (bit(convention.x) | bit(convention.y) | bit(convention.z)) == 0b111;
}

}  // namespace

Status PaletteJob::Run() const {
  const auto& [convention, layout, stride] = format;
  if (inverse_binds.size() != joints.size()) {
    return {StatusCode::kInvalidArgument, "there must be one inverse bind matrix for each joint"};
  }
  for (const uint16_t joint : joints) {
    if (joint >= model.size()) {
      return {StatusCode::kInvalidArgument, "a joint of the mesh has no matrix in model space"};
    }
  }
  if (!UsesEachAxisOnce(convention)) {
    return {StatusCode::kInvalidArgument, "a convention must use each axis once"};
  }
  if (!(convention.units_per_meter >= FLT_MIN && convention.units_per_meter <= FLT_MAX)) {
    return {StatusCode::kInvalidArgument, "units_per_meter must be finite and above 0"};
  }
  if (layout > MatrixLayout::k3x4ByRows) {
    return {StatusCode::kInvalidArgument, "there is no such matrix layout"};
  }
  if (!internal::HoldsGroups(output, stride, FloatCount(layout), joints.size())) {
    return {StatusCode::kInvalidArgument, "the output is too short, or its stride is wrong"};
  }
  internal::MakePalette(*this);
  return {};
}

}  // namespace sinew
