#include "sinew/packer/import/gltf/meshopt.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "sinew/packer/import/gltf/meshopt_filters.h"
#include "sinew/packer/import/gltf/meshopt_streams.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

// The multiples of `step`, up to `largest`.
struct Strides {
  uint64_t step;
  uint64_t largest;
};

struct Mode {
  std::string_view name;
  Strides strides;
  uint64_t count_step;
  bool has_filters;
  std::optional<std::string> (*decode)(std::string_view stream, size_t count, size_t stride);
};

struct Filter {
  std::string_view name;
  Strides strides;
  void (*undo)(std::span<char> element);
};

constexpr Mode kModes[] = {
    {"ATTRIBUTES", {4, 256}, 1, true, DecodeMeshoptAttributes},
    {"TRIANGLES", {2, 4}, 3, false, DecodeMeshoptTriangles},
    {"INDICES", {2, 4}, 1, false, DecodeMeshoptIndices},
};

constexpr Filter kFilters[] = {
    {"OCTAHEDRAL", {4, 8}, UndoOctahedralFilter},
    {"QUATERNION", {8, 8}, UndoQuaternionFilter},
    {"EXPONENTIAL", {4, 256}, UndoExponentialFilter},
    {"COLOR", {4, 8}, UndoColorFilter},
};

// The mode or the filter that the extension's `key` names, which must suit its stride.
template <typename Choice>
const Choice& Choose(Json extension, std::string_view key, std::span<const Choice> choices) {
  const std::string_view name = extension[key].String();
  const auto choice = std::ranges::find(choices, name, &Choice::name);
  if (choice == choices.end()) {
    extension[key].Fail(Quoted(name) + " is not a " + std::string(key) + " of meshopt compression");
  }
  const uint64_t stride = extension["byteStride"].Integer();
  if (stride == 0 || stride % choice->strides.step != 0 || stride > choice->strides.largest) {
    extension["byteStride"].Fail(std::string(name) + " can't have elements of " +
                                 Counted(stride, "byte"));
  }
  return *choice;
}

}  // namespace

Json MeshoptExtension(Json buffer_view) {
  const Json newer = buffer_view["extensions"]["KHR_meshopt_compression"];
  return newer ? newer : buffer_view["extensions"]["EXT_meshopt_compression"];
}

std::string DecodeMeshoptView(Json buffer_view, std::string_view stream) {
  const Json extension = MeshoptExtension(buffer_view);
  const Mode& mode = Choose<Mode>(extension, "mode", kModes);
  const Filter* filter = nullptr;
  if (extension["filter"].StringOr("NONE") != "NONE") {
    if (!mode.has_filters)
      extension["filter"].Fail(std::string(mode.name) + " can't have a filter");
    filter = &Choose<Filter>(extension, "filter", kFilters);
  }

  const auto stride = static_cast<size_t>(extension["byteStride"].Integer());
  const uint64_t count = extension["count"].Integer();
  if (count % mode.count_step != 0) {
    extension["count"].Fail(to_string(count) + " is not a multiple of " +
                            to_string(mode.count_step));
  }
  if (const uint64_t length = buffer_view["byteLength"].Integer(); count * stride != length) {
    extension.Fail("it holds " + Counted(count * stride, "byte") + ", but its view has " +
                   Grouped(length));
  }

  std::optional<std::string> bytes = mode.decode(stream, static_cast<size_t>(count), stride);
  if (!bytes) extension.Fail("the meshopt data is damaged, or of an unknown version", kCopyAgain);
  for (size_t at = 0; filter != nullptr && at < bytes->size(); at += stride) {
    filter->undo({bytes->data() + at, stride});
  }
  return std::move(*bytes);
}

}  // namespace sinew::packer::internal
