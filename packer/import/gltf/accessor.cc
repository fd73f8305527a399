#include "sinew/packer/import/gltf/accessor.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

// Calls `visit` with a zero of the C++ type that a `componentType` stands for.
template <typename Visitor>
void VisitComponentType(Json type, Visitor visit) {
  switch (type.Integer()) {
    case 5120:
      return visit(int8_t{});
    case 5121:
      return visit(uint8_t{});
    case 5122:
      return visit(int16_t{});
    case 5123:
      return visit(uint16_t{});
    case 5125:
      return visit(uint32_t{});
    case 5126:
      return visit(float{});
    default:
      type.Fail(to_string(type.Integer()) + " is not a component type of glTF 2");
  }
}

// Where an array's elements lie, and what they are.
struct Layout {
  Json location;  // Has the `bufferView` and the `byteOffset`.
  Json component_type;
  bool normalized;
  uint64_t count;
  size_t width;
};

template <typename Stored, typename T>
T Decode(const char* bytes, const Layout& layout) {
  const uint32_t bits = LittleEndian<sizeof(Stored)>(bytes);
  if constexpr (std::is_floating_point_v<Stored>) {
    if constexpr (std::is_floating_point_v<T>) return std::bit_cast<float>(bits);
    layout.component_type.Fail("indices must be integers, not floats");
  } else {
    const auto stored = static_cast<Stored>(bits);
    if constexpr (std::is_floating_point_v<T>) {
      constexpr auto kOne = static_cast<float>(std::numeric_limits<Stored>::max());
      const auto value = static_cast<float>(stored);
      return layout.normalized ? std::max(value / kOne, -1.0f) : value;
    } else {
      if constexpr (std::is_signed_v<Stored>) {
        if (stored < 0) layout.location.Fail("it holds the negative index " + to_string(stored));
      }
      return static_cast<T>(stored);
    }
  }
}

template <typename T>
std::vector<T> Zeros(GltfFile& file, const Layout& layout) {
  file.Reserve(layout.location, layout.count, layout.width * sizeof(T));
  return std::vector<T>(static_cast<size_t>(layout.count) * layout.width);
}

template <typename T>
std::vector<T> ReadDense(GltfFile& file, const Layout& layout) {
  std::vector<T> result;
  if (layout.count == 0) return result;
  const Json view = layout.location["bufferView"].ItemOf(file["bufferViews"]);
  const std::string_view bytes = file.ViewBytes(view);
  const uint64_t offset = layout.location["byteOffset"].IntegerOr(0);

  VisitComponentType(layout.component_type, [&]<typename Stored>(Stored) {
    const uint64_t size = layout.width * sizeof(Stored);
    uint64_t stride = view["byteStride"].IntegerOr(0);
    if (stride == 0) stride = size;
    if (stride < size) {
      view["byteStride"].Fail("it is less than the " + to_string(size) + " bytes of an element");
    }
    const uint64_t room =
        offset + size > bytes.size() ? 0 : (bytes.size() - offset - size) / stride + 1;
    if (layout.count > room) {
      layout.location.Fail("its count is " + to_string(layout.count) + ", but " + view.Path() +
                           " has room for " + to_string(room));
    }

    result = Zeros<T>(file, layout);
    T* out = result.data();
    for (uint64_t i = 0; i < layout.count; ++i) {
      const char* const element = bytes.data() + static_cast<size_t>(offset + i * stride);
      for (size_t j = 0; j < layout.width; ++j) {
        *out++ = Decode<Stored, T>(element + j * sizeof(Stored), layout);
      }
    }
  });
  return result;
}

template <typename T>
void ApplySparse(GltfFile& file, Json sparse, const Layout& base, std::vector<T>& result) {
  const uint64_t count = sparse["count"].Integer();
  const Json indices = sparse["indices"];
  const auto places =
      ReadDense<uint32_t>(file, {indices, indices["componentType"], false, count, 1});
  const auto values = ReadDense<T>(
      file, {sparse["values"], base.component_type, base.normalized, count, base.width});
  for (size_t i = 0; i < places.size(); ++i) {
    if (places[i] >= base.count) {
      indices.Fail("it replaces element " + to_string(places[i]) + ", but there are " +
                   to_string(base.count));
    }
    std::copy_n(&values[i * base.width], base.width, &result[places[i] * base.width]);
  }
}

template <typename T>
std::vector<T> Read(GltfFile& file, Json index, size_t width) {
  const Json accessor = index.ItemOf(file["accessors"]);
  const std::string type =
      width == 1 ? "SCALAR" : (width == 16 ? "MAT4" : "VEC" + to_string(width));
  if (accessor["type"].String() != type) {
    index.Fail("it needs a " + type + " accessor, but " + accessor.Path() + " is " +
               Quoted(accessor["type"].String()));
  }
  const Layout layout = {accessor, accessor["componentType"], accessor["normalized"].BoolOr(false),
                         accessor["count"].Integer(), width};
  std::vector<T> result =
      accessor["bufferView"] ? ReadDense<T>(file, layout) : Zeros<T>(file, layout);
  if (const Json sparse = accessor["sparse"]) ApplySparse(file, sparse, layout, result);
  return result;
}

}  // namespace

std::vector<float> ReadFloats(GltfFile& file, Json index, size_t width) {
  std::vector<float> floats = Read<float>(file, index, width);
  for (size_t i = 0; i < floats.size(); ++i) {
    if (std::isfinite(floats[i])) continue;
    index.Fail("element " + to_string(i / width) + " of " + index.ItemOf(file["accessors"]).Path() +
               (std::isnan(floats[i]) ? " is NaN" : " is infinite"));
  }
  return floats;
}

std::vector<uint32_t> ReadIndices(GltfFile& file, Json index, size_t width) {
  return Read<uint32_t>(file, index, width);
}

}  // namespace sinew::packer::internal
