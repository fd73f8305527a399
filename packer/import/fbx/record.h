// The tree of named records that both forms of FBX hold. It points into the file's bytes.

#ifndef SINEW_PACKER_IMPORT_FBX_RECORD_H_
#define SINEW_PACKER_IMPORT_FBX_RECORD_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::packer::internal::fbx {

inline constexpr int kMaxDepth = 64;

struct Value {
  enum class Kind : uint8_t { kInteger, kReal, kText, kArray };

  Kind kind = Kind::kText;
  char element = 0;  // Of a binary array: the letter of its type.
  bool deflated = false;
  uint32_t count = 0;  // Of an array, as declared.
  int64_t integer = 0;
  double real = 0;         // Also of an integer.
  std::string_view bytes;  // A text, or an array that is still encoded.
};

struct Record {
  // The first child with the name. One that is absent is false, and has no values or children.
  const Record& operator[](std::string_view child) const;
  const Record& Required(std::string_view child) const;
  explicit operator bool() const { return !name.empty(); }

  // These refuse a value that is missing or of another kind, or a number that no float can hold.
  int64_t Integer(size_t index = 0) const;
  double Real(size_t index = 0) const;
  // Empty if the value is missing or no text.
  std::string_view Text(size_t index = 0) const;

  std::string Place() const;
  [[noreturn]] void Fail(std::string cause, std::string fix = {}) const;

  std::string_view name;
  std::vector<Value> values;
  std::vector<Record> children;
  uint32_t position = 0;  // The line, or in a binary file the byte.
  bool binary = false;
};

// Whether a float can hold the number.
constexpr bool IsOrdinary(double number) { return number >= -3.4e38 && number <= 3.4e38; }

// Refuses a version that this importer can't read. 7400 is 7.4.
void CheckVersion(int64_t version);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_RECORD_H_
