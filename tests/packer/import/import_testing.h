#ifndef SINEW_TESTS_PACKER_IMPORT_IMPORT_TESTING_H_
#define SINEW_TESTS_PACKER_IMPORT_IMPORT_TESTING_H_

#include <gtest/gtest.h>

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "sinew/packer/import/import.h"
#include "sinew/tests/support/little_endian.h"

namespace sinew::packer::testing {

using Floats = std::vector<float>;
using Names = std::vector<std::string>;
using SideFiles = std::map<std::string, std::string>;

struct Outcome {
  std::optional<RawSource> source;
  std::string messages;  // One to a line.
  Names side_files_asked;
};

Outcome TryImport(const std::string& name, std::string_view bytes, const SideFiles& side_files = {},
                  const ImportSettings& settings = {}, int folder_depth = 0);

// Fails the test, by an exception, if the import failed.
RawSource Imported(const Outcome& outcome);

// Whether the import failed, or succeeded, with this in its messages.
::testing::AssertionResult Refused(const Outcome& outcome, std::string_view text);
::testing::AssertionResult Warned(const Outcome& outcome, std::string_view text);

::testing::AssertionResult Near(const Floats& actual, const Floats& expected);
::testing::AssertionResult Near(Float3 actual, Float3 expected);

// Replaces the first `from`, which must be there, or every one.
std::string With(std::string text, std::string_view from, std::string_view to);
std::string WithAll(std::string text, std::string_view from, std::string_view to);

std::string Repeated(std::string_view text, int count);

template <typename Named>
Names NamesOf(const std::vector<Named>& items) {
  Names names;
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

// Little-endian.
template <typename T>
std::string Bytes(std::initializer_list<T> values) {
  std::string bytes;
  for (const T value : values) {
    if constexpr (std::is_floating_point_v<T>) {
      bytes += sinew::testing::LittleEndianFloat(value);
    } else {
      bytes += sinew::testing::LittleEndian(static_cast<std::make_unsigned_t<T>>(value), sizeof(T));
    }
  }
  return bytes;
}

// Builds a glTF file whose buffer is the side file "data.bin".
class Gltf {
 public:
  // These add a buffer view, an accessor, or a view of floats with an accessor over it.
  Gltf& View(const std::string& bytes, const std::string& more_members = {});
  Gltf& Accessor(const std::string& members);
  Gltf& Add(int width, const Floats& values);
  Gltf& ViewElsewhere(const std::string& members);  // Adds nothing to the buffer.

  // `members` are the top-level ones besides the asset, buffers, views and accessors.
  std::string Json(const std::string& members) const;
  Outcome Import(const std::string& members) const { return ImportJson(Json(members)); }
  Outcome ImportJson(const std::string& json) const;
  const std::string& buffer() const { return buffer_; }
  std::string last_view() const { return std::to_string(views_.size() - 1); }
  std::string last_accessor() const { return std::to_string(accessors_.size() - 1); }

 private:
  std::string buffer_;
  Names views_;
  Names accessors_;
};

}  // namespace sinew::packer::testing

#endif  // SINEW_TESTS_PACKER_IMPORT_IMPORT_TESTING_H_
