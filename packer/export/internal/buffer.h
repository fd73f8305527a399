#ifndef SINEW_PACKER_EXPORT_INTERNAL_BUFFER_H_
#define SINEW_PACKER_EXPORT_INTERNAL_BUFFER_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer::exporting {

// glTF lets an accessor or a view serve only one of these.
enum class Usage : uint8_t { kPositions, kVertices, kIndices, kKeyTimes, kKeyValues, kOther };

// glTF's own numbers.
enum class ComponentType : uint16_t { kUint16 = 5123, kUint32 = 5125, kFloat = 5126 };

struct BufferView {
  size_t offset = 0;
  size_t size = 0;
  Usage usage = Usage::kOther;
};

struct Accessor {
  struct Sparse {
    size_t count;
    size_t indices_view;  // Of 32-bit integers.
    size_t values_view;
  };

  ComponentType type = ComponentType::kFloat;
  size_t width = 1;  // Numbers in an element.
  size_t count = 0;
  std::optional<size_t> view;  // Without one, the elements start as zeros.
  std::optional<Sparse> sparse;
  std::vector<float> min, max;  // Only where glTF needs them.
};

// A file's binary chunk, with the views and accessors that describe it. Equal arrays share one
// accessor. None may be empty.
class Buffer {
 public:
  // These return the accessor's index.
  size_t AddFloats(Span<const float> numbers, size_t width, Usage usage);
  size_t AddIntegers(Span<const uint32_t> numbers, size_t width, Usage usage);
  // `count` vectors that are zero, but for those that are listed. `values` may be empty.
  size_t AddSparse(size_t count, Span<const uint32_t> places, Span<const Float3> values);

  // For vectors and matrices.
  template <typename Element>
  size_t AddElements(Span<const Element> elements, Usage usage) {
    return AddFloats(FloatsOf(elements), sizeof(Element) / sizeof(float), usage);
  }

  size_t AddView(Span<const uint8_t> bytes, Usage usage = Usage::kOther);

  const std::vector<uint8_t>& bytes() const { return bytes_; }
  const std::vector<BufferView>& views() const { return views_; }
  const std::vector<Accessor>& accessors() const { return accessors_; }

 private:
  template <typename Element>
  static Span<const float> FloatsOf(Span<const Element> elements) {
    return {reinterpret_cast<const float*>(elements.data()), elements.size_bytes() / sizeof(float)};
  }

  size_t Add(Accessor accessor, const std::vector<uint8_t>& bytes, Usage usage);

  std::vector<uint8_t> bytes_;
  std::vector<BufferView> views_;
  std::vector<Accessor> accessors_;
  std::map<std::tuple<Digest, Usage, ComponentType, size_t>, size_t> known_;
};

// Appends the low `size` bytes, least significant first.
void AppendInteger(std::vector<uint8_t>& bytes, uint32_t number, size_t size = 4);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_BUFFER_H_
