#include "sinew/platform/c/internal/palette.h"

namespace sinew::c {
namespace {

static_assert(SINEW_LAYOUT_4X4_BY_ROWS == static_cast<int>(MatrixLayout::k4x4ByRows) &&
              SINEW_LAYOUT_3X4_BY_COLUMNS == static_cast<int>(MatrixLayout::k3x4ByColumns) &&
              SINEW_LAYOUT_3X4_BY_ROWS == static_cast<int>(MatrixLayout::k3x4ByRows));
static_assert(SINEW_AXIS_Y == static_cast<int>(SignedAxis::kY) &&
              SINEW_AXIS_Z == static_cast<int>(SignedAxis::kZ) &&
              SINEW_AXIS_MINUS_X == static_cast<int>(SignedAxis::kMinusX) &&
              SINEW_AXIS_MINUS_Y == static_cast<int>(SignedAxis::kMinusY) &&
              SINEW_AXIS_MINUS_Z == static_cast<int>(SignedAxis::kMinusZ));

Convention ReadConvention(Call& call, const sinew_convention* convention) {
  if (convention == nullptr) return {};
  const auto in = call.Read(convention);
  const auto axis = [&](sinew_signed_axis value) {
    return call.Choice(value, SignedAxis::kMinusZ, "there is no such axis");
  };
  return {axis(in.x), axis(in.y), axis(in.z), in.units_per_meter};
}

}  // namespace

PaletteFormat ReadPaletteFormat(Call& call, const sinew_palette_format* format) {
  if (format == nullptr) return {};
  const auto in = call.Read(format);
  return {ReadConvention(call, in.convention),
          call.Choice(in.layout, MatrixLayout::k3x4ByRows, "there is no such matrix layout"),
          in.stride};
}

}  // namespace sinew::c
